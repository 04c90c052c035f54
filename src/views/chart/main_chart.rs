//! The main chart on screen, with its p handle and the readout for any rank.

use super::canvas::{Canvas, Drawing, Pointer};
use crate::state::Scenario;
use crate::state::link::{ChartForm, keys};
use crate::views::widgets::{Paragraph, callback, say, t, text};
use leptos::prelude::*;
use nucleus_charts::{Geometry, nucleus};
use nucleus_sampling::{Parameter, Stage, nearest_stop};
use nucleus_words::summary;
use std::sync::Arc;
use web_sys::KeyboardEvent;

/// Draws `scenario`. The bar scale also fits `partner`, so that two charts can be compared.
pub fn drawing(scenario: Scenario, partner: Option<Scenario>) -> Drawing {
    let dragging = scenario.dragging;
    let held = StoredValue::new(None::<f64>);
    Arc::new(move |scene| {
        let analysis = scenario.analysis()?;
        let scale = held.get_value().filter(|_| dragging.get()).unwrap_or_else(|| {
            let other = partner
                .and_then(Scenario::analysis)
                .map_or(0.0, |other| nucleus::bar_scale(scene, &other));
            nucleus::bar_scale(scene, &analysis).max(other)
        });
        held.set_value(Some(scale));
        Some(nucleus::draw(
            scene,
            &analysis,
            nucleus::Style {
                scale,
                with_sums: scenario.params.get(keys::CHART) == ChartForm::Both,
            },
        ))
    })
}

/// The rank that a key moves to from `rank`. Shift moves by leaps, for the tail.
fn rank_after(
    event: &KeyboardEvent,
    rank: Option<usize>,
    last_kept: usize,
    count: usize,
) -> Option<usize> {
    let from = rank.unwrap_or(0);
    let stride = if event.shift_key() { (from / 4).max(5) } else { usize::from(rank.is_some()) };
    let to = match event.key().as_str() {
        "ArrowRight" => from + stride,
        "ArrowLeft" => from.saturating_sub(stride),
        "Home" => 0,
        "End" => count,
        "ArrowDown" | "ArrowUp" => last_kept,
        _ => return None,
    };
    Some(to.min(count - 1))
}

#[component]
pub fn MainChart(
    scenario: Scenario,
    drawing: Drawing,
    /// Hears of a click on a bar, or of Enter, with that rank.
    on_choose: Option<Callback<usize>>,
) -> impl IntoView {
    let geometry = RwSignal::new(None::<Geometry>);
    let pointed = RwSignal::new(None::<usize>);
    let choose = move |rank: Option<usize>| {
        if let Some((on_choose, rank)) = on_choose.zip(rank) {
            on_choose.run(rank);
        };
    };

    let on_pointer = callback(move |pointer| {
        let Some(Geometry { plot, bars, ranks }) = geometry.get_untracked() else { return };
        let under = |x: f64, y: f64| {
            ((plot.left..ranks.listed_right).contains(&x) && y < bars.bottom + 40.0)
                .then(|| ranks.rank_at(x))
        };
        match pointer {
            Pointer::Hover(x, y) => pointed.set(under(x, y)),
            Pointer::Tap(x, y) => {
                pointed.set(under(x, y));
                choose(under(x, y).filter(|_| y > bars.top));
            }
            Pointer::Drag(_, y) => {
                let stops = Parameter::from(Stage::TopP).info().scale.stops(0);
                scenario.set(
                    Stage::TopP,
                    stops
                        [nearest_stop(&stops, ((plot.bottom - y) / plot.height()).clamp(0.0, 1.0))],
                );
                pointed.set(None);
            }
            Pointer::Leave => pointed.set(None),
        }
    });
    let on_key = callback(move |event: KeyboardEvent| {
        let Some(analysis) = scenario.analysis() else { return };
        match rank_after(
            &event,
            pointed.get(),
            analysis.outcome.band().end.low - 1,
            analysis.source.ranks(),
        ) {
            Some(rank) => {
                event.prevent_default();
                pointed.set(Some(rank));
            }
            None if event.key() == "Enter" => choose(pointed.get()),
            None if event.key() == "Escape" => pointed.set(None),
            None => {}
        }
    });

    let readout = say(move |words| {
        let Some((rank, analysis)) =
            pointed.get().and_then(|rank| Some((rank, scenario.analysis()?)))
        else {
            return String::new();
        };
        if rank >= analysis.source.ranks() {
            return String::new();
        }
        let row = analysis.row(rank);
        let values = [
            ("token", &*row.label),
            ("rank", &words.count(rank + 1)),
            ("before", &words.fine_share(row.before)),
            ("after", &words.fine_share(row.after)),
            ("sum", &words.sum_beside(row.running_sum, analysis.outcome.settings().top_p)),
            ("fate", &summary::fate(words, row.fate)),
        ];
        words.say("chart.readout", &values)
    });
    let pixels = move |place: fn(&Geometry, Scenario, Option<usize>) -> Option<f64>| {
        text(move || {
            let at = geometry
                .read()
                .as_ref()
                .and_then(|geometry| place(geometry, scenario, pointed.get()));
            at.map_or(String::new(), |at| format!("{at}px"))
        })
    };
    let handle_y =
        pixels(|geometry, scenario, _| Some(geometry.plot.y(scenario.settings.get().top_p)));
    let cursor_x = pixels(|geometry, _, rank| Some(geometry.ranks.middle(rank?)));
    let [top, bottom] = [
        pixels(|geometry, _, _| Some(geometry.plot.top)),
        pixels(|geometry, _, _| Some(geometry.bars.bottom)),
    ];
    let overlay = text(move || match (&*geometry.read(), pointed.get()) {
        (Some(geometry), Some(rank)) if geometry.ranks.middle(rank) > geometry.plot.x(0.5) => {
            "cursor right".into()
        }
        (Some(_), Some(_)) => "cursor".into(),
        _ => "cursor idle".into(),
    });
    let movable = move || {
        geometry.read().as_ref().is_some_and(|geometry| geometry.plot.height() > 0.0)
            && scenario.params.get(keys::CONTROLS).has(Stage::TopP)
    };
    let handle = text(move || if movable() { "handle p-handle" } else { "gone" }.into());
    view! {
        <Canvas drawing class="main-chart" label=t("chart.label") geometry on_pointer on_key dragging=scenario.dragging>
            <div class=handle style:--y=handle_y></div>
            <div class=overlay style:--x=cursor_x style:--top=top style:--bottom=bottom>
                <Paragraph text=readout class="readout" role="status" />
            </div>
        </Canvas>
    }
}
