//! The page's name, tabs and tools.

use super::menu::Menu;
use crate::prelude::*;
use crate::state::link::{Params, keys};
use crate::views::chart::Pictures;
use crate::views::lazy::lazy_view;
use crate::views::widgets::{DialogButton, Group, Options, Segments, t};

#[component]
pub fn Header(params: Params, pictures: Pictures, children: Children) -> impl IntoView {
    let content = Box::new(move |_| {
        lazy_view!(|params: Params, pictures: Pictures| view! { <Menu params pictures /> })
    });
    view! {
        <header>
            <h1>{t("app.name")}</h1>
            <Segments label="view.label" group="view" class="tabs" options=Options::of_key(params, keys::VIEW) />
            <Group class="row tools">
                <DialogButton label="menu.open" title="menu.open" class="menu" content />
                {children()}
            </Group>
        </header>
    }
}
