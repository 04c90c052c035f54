//! Settings for the panels that nobody reads during a drag.

use super::app::Outside;
use super::{App, Side};
use leptos::prelude::*;
use nucleus_sampling::Settings;

/// Eight updates a second still look live, and leave the frames between to the chart.
const PAUSE_MS: u32 = 120;

#[derive(Clone, Copy)]
struct Follower {
    outside: Outside,
    wanted: Memo<Settings>,
    shown: RwSignal<Settings>,
    resting: StoredValue<bool>,
}

impl Follower {
    fn catch_up(self) {
        let wanted = self.wanted.get_untracked();
        let behind = wanted != self.shown.get_untracked();
        self.resting.set_value(behind);
        if behind {
            self.shown.set(wanted);
            self.outside.then(self.outside.host().wait(PAUSE_MS), move |_| self.catch_up());
        }
    }
}

impl Side {
    /// This side, following a lone change at once and a stream of them a few times a second.
    pub fn calm(self, app: App) -> Self {
        let shown = RwSignal::new(self.settings.get_untracked());
        let follower = Follower {
            outside: app.outside.for_this_view(),
            wanted: self.settings,
            shown,
            resting: StoredValue::new(false),
        };
        super::effect(move || {
            _ = self.settings.read();
            if !follower.resting.get_value() {
                follower.catch_up();
            }
        });
        self.with_settings(super::memo(move || shown.get()))
    }
}
