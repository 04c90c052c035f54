//! The page's name, tabs and tools.

use super::menu::Menu;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::keys;
use crate::views::chart::Pictures;
use crate::views::lazy::lazy_view;
use crate::views::widgets::{DialogButton, Group, Options, Segments, t};

#[component]
pub fn Header(scenario: Scenario, pictures: Pictures, children: Children) -> impl IntoView {
    let content = Box::new(move |_| {
        lazy_view!(|scenario: Scenario, pictures: Pictures| view! { <Menu scenario pictures /> })
    });
    view! {
        <header>
            <h1>{t("app.name")}</h1>
            <Segments label="view.label" group="view" class="tabs" options=Options::of_key(scenario.params, keys::VIEW) />
            <Group class="row tools">
                <DialogButton label="menu.open" title="menu.open" class="menu" content />
                {children()}
            </Group>
        </header>
    }
}
