//! Applies the theme, and reads back the colours that the charts are painted in.

use crate::browser::element::ThemeWatcher;
use crate::prelude::*;
use crate::state::link::{Choice, Params, keys};
use crate::state::{Appearance, Tasks, effect, memo, on_removal};
use nucleus_charts::Palette;
use plotters::style::RGBAColor;
use web_sys::HtmlElement;

pub fn follow(element: &HtmlElement, root: &HtmlElement, params: Params) -> Memo<Appearance> {
    let (changed, appearance) = (Trigger::new(), RwSignal::new(Appearance::default()));
    let watcher =
        ThemeWatcher::new(element, root, &Tasks::new().listener(move |_| changed.notify()));
    let stopped = watcher.clone();
    on_removal(move || stopped.stop());
    effect(move || {
        changed.track();
        watcher.apply(params.get(keys::THEME).name());
        let palette = Palette::read(|name| {
            let channels = watcher.colour(name);
            let channel = |index: usize| channels.get(index).copied().unwrap_or(1.0);
            let [red, green, blue] = [0, 1, 2].map(|index| (channel(index) * 255.0).round() as u8);
            RGBAColor(red, green, blue, channel(3))
        });
        appearance.set(Appearance {
            palette,
            font: watcher.font(),
            pixel_ratio: watcher.pixel_ratio(),
        });
    });
    memo(move || appearance.get())
}
