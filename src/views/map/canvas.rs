//! A map on screen: a click or a key moves the settings, and pointing reads a cell.

use super::picture::Picture;
use crate::prelude::*;
use crate::state::Scenario;
use crate::views::chart::{Canvas, Drawing, Pointer};
use crate::views::widgets::{callback, t, text};
use nucleus_analysis::map::{Axes, Place};
use nucleus_charts::{Geometry, heat_map};
use nucleus_sampling::{Parameter, Settings, Stage};
use web_sys::KeyboardEvent;

#[component]
pub fn MapCanvas(
    scenario: Scenario,
    picture: Signal<Option<Picture>>,
    drawing: Drawing,
    /// The cell under the pointer.
    pointed: RwSignal<Option<Place>>,
    /// The setting of the recorded texts that are shown beside it.
    quoted: Memo<Option<Settings>>,
) -> impl IntoView {
    let geometry = RwSignal::new(None::<Geometry>);
    let go_to = move |axes: &Axes, column: Option<usize>, row: Option<usize>| {
        if let Some(column) = column {
            scenario.set(Stage::Temperature, axes.temperatures[column]);
        }
        if let Some(row) = row {
            let chosen = axes.settings(&scenario.settings.get(), (0, row));
            for parameter in Parameter::of(axes.filter) {
                scenario.set(parameter, chosen.get(parameter));
            }
        }
    };
    let on_pointer = callback(move |pointer| {
        let Some((picture, Geometry { plot, .. })) = picture.get().zip(geometry.get()) else {
            return;
        };
        let inside =
            |x, y| (plot.left..plot.right).contains(&x) && (plot.top..plot.bottom).contains(&y);
        pointed.set(None);
        match pointer {
            Pointer::Hover(x, y) if inside(x, y) => {
                pointed.set(Some(picture.place_at(&plot, (x, y))));
            }
            Pointer::Tap(x, y) if !inside(x, y) => {}
            Pointer::Tap(x, y) | Pointer::Drag(x, y) => {
                let (column, row) = picture.place_at(&plot, (x, y));
                go_to(picture.axes(), Some(column), Some(row));
            }
            Pointer::Hover(..) | Pointer::Leave => {}
        }
    });
    let on_key = callback(move |event: KeyboardEvent| {
        let Some(picture) = picture.get() else { return };
        let (axes, (column, row)) =
            (picture.axes(), picture.marker(&scenario.settings.get()).place);
        let stride = if event.shift_key() { 10 } else { 1 };
        let moved = |from: usize, by: isize, count: usize| {
            Some(from.saturating_add_signed(by * stride).min(count - 1))
        };
        match event.key().as_str() {
            "ArrowLeft" => go_to(axes, moved(column, -1, axes.temperatures.len()), None),
            "ArrowRight" => go_to(axes, moved(column, 1, axes.temperatures.len()), None),
            "ArrowDown" => go_to(axes, None, moved(row, -1, axes.rows.len())),
            "ArrowUp" => go_to(axes, None, moved(row, 1, axes.rows.len())),
            _ => return,
        }
        pointed.set(None);
        event.prevent_default();
    });
    let dot = move |class: &'static str,
                    settings: Box<dyn Fn() -> Option<Settings> + Send + Sync>| {
        let at = text(move || match (picture.get(), geometry.get(), settings()) {
            (Some(Picture::Position(grid)), Some(geometry), Some(settings)) => {
                let (x, y) = heat_map::point(&grid.axes, &geometry.plot, &settings);
                format!("{x}px {y}px")
            }
            _ => String::new(),
        });
        let class = text(move || if at.read().is_empty() { "gone" } else { class }.into());
        view! { <div class=class style:--at=at></div> }.into_any()
    };
    view! {
        <Canvas drawing class="heat-map" label=t("map.label") geometry on_pointer on_key dragging=scenario.dragging>
            {dot("quoted-spot", Box::new(move || quoted.get()))}
            {dot("handle point", Box::new(move || Some(scenario.settings.get())))}
        </Canvas>
    }
}
