//! The bars or the wall on screen, with a readout for any token and the handle for p.

use super::canvas::{Canvas, Drawing, Pointer};
use crate::browser::timing::sleep;
use crate::prelude::*;
use crate::state::link::keys;
use crate::state::{Scenario, Tasks, Turns};
use crate::views::widgets::{Paragraph, callback, memo, say, t, text};
use nucleus_analysis::Analysis;
use nucleus_charts::{Geometry, Rect};
use nucleus_sampling::{Parameter, Stage, nearest_stop};
use nucleus_words::{Words, summary};
use web_sys::KeyboardEvent;

/// A finger never leaves as a mouse does, so what it called up goes by itself.
const TAP_LASTS_MS: u32 = 4000;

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

fn readout(words: &Words, analysis: &Analysis, rank: usize) -> String {
    let row = analysis.row(rank);
    let [unheated, heated] = [row.unheated, row.before].map(|share| words.fine_share(share));
    let values = [
        ("token", &*analysis.source.labels(&[rank]).concat()),
        ("rank", &words.count(rank + 1)),
        ("fate", &summary::fate(words, row.fate)),
        ("model", &unheated),
        ("heated", &heated),
        ("chance", &words.fine_share(row.after)),
        ("sum", &words.sum_beside(row.running_sum, analysis.outcome.settings().top_p)),
    ];
    words.say(if unheated == heated { "chart.readout" } else { "chart.readout_heated" }, &values)
}

#[component]
pub fn TokenCanvas(
    scenario: Scenario,
    drawing: Drawing,
    class: &'static str,
    label: &'static str,
    /// The rank that is pointed at, here or in the picture beside it.
    pointed: RwSignal<Option<usize>>,
    /// Hears of a click on a token, or of Enter, with that rank.
    on_choose: Option<Callback<usize>>,
) -> impl IntoView {
    let geometry = RwSignal::new(None::<Geometry>);
    let (is_here, turns, tasks) = (RwSignal::new(false), Turns::default(), Tasks::new());
    let point = move |rank: Option<usize>| {
        is_here.set(rank.is_some());
        pointed.set(rank);
        turns.take()
    };
    let choose = move |rank: Option<usize>| {
        if let Some((on_choose, rank)) = on_choose.zip(rank) {
            on_choose.run(rank);
        }
    };

    let on_pointer = callback(move |pointer| {
        let Some(geometry) = geometry.get_untracked() else { return };
        match pointer {
            Pointer::Hover(x, y) => _ = point(geometry.rank_at(x, y)),
            Pointer::Tap(x, y) => {
                let turn = point(geometry.rank_at(x, y));
                choose(geometry.rank_at(x, y).filter(|_| y > geometry.bars.top));
                tasks.spawn(async move {
                    sleep(TAP_LASTS_MS).await;
                    if turn.is_latest() {
                        point(None);
                    }
                });
            }
            Pointer::Drag(_, y) => {
                let stops = Parameter::from(Stage::TopP).info().scale.stops(0);
                let share = (geometry.plot.bottom - y) / geometry.plot.height();
                scenario.set(Stage::TopP, stops[nearest_stop(&stops, share.clamp(0.0, 1.0))]);
                point(None);
            }
            Pointer::Leave => _ = point(None),
        }
    });
    let on_key = callback(move |event: KeyboardEvent| {
        let Some(analysis) = scenario.analysis() else { return };
        let last_kept = analysis.outcome.band().end.low - 1;
        match rank_after(&event, pointed.get(), last_kept, analysis.source.ranks()) {
            Some(rank) => {
                event.prevent_default();
                point(Some(rank));
            }
            None if event.key() == "Enter" => choose(pointed.get()),
            None if event.key() == "Escape" => _ = point(None),
            None => {}
        }
    });

    let readout = say(move |words| {
        let rank = pointed.get().filter(|_| is_here.get());
        let read = |rank| {
            let analysis = scenario.analysis().filter(|analysis| rank < analysis.source.ranks())?;
            Some(readout(words, &analysis, rank))
        };
        rank.and_then(read).unwrap_or_default()
    });
    let outline = memo(move || {
        let rank = pointed.get()?;
        let geometry = geometry.read();
        let (outline, plot) = (geometry.as_ref()?.outline(rank)?, geometry.as_ref()?.plot);
        Some((outline, outline.x(0.5) > plot.x(0.5)))
    });
    let edge = move |edge: fn(&Rect) -> f64| {
        text(move || outline.get().map_or(String::new(), |(rect, _)| format!("{}px", edge(&rect))))
    };
    let overlay = text(move || match outline.get() {
        Some((_, true)) => "cursor right".into(),
        Some(_) => "cursor".into(),
        None => "cursor idle".into(),
    });
    let handle_y = text(move || {
        let geometry = geometry.read();
        let sums =
            geometry.as_ref().filter(|geometry| geometry.has_sums()).map(|geometry| geometry.plot);
        sums.filter(|_| scenario.params.get(keys::CONTROLS).has(Stage::TopP))
            .map_or(String::new(), |sums| format!("{}px", sums.y(scenario.settings.get().top_p)))
    });
    let handle =
        text(move || if handle_y.read().is_empty() { "gone" } else { "handle p-handle" }.into());
    view! {
        <Canvas drawing class label=t(label) geometry on_pointer on_key dragging=scenario.dragging follows=scenario>
            <div class=handle style:--y=handle_y></div>
            <div
                class=overlay
                style:--left=edge(|rect| rect.left)
                style:--right=edge(|rect| rect.right)
                style:--top=edge(|rect| rect.top)
                style:--bottom=edge(|rect| rect.bottom)
            >
                <Paragraph text=readout class="readout" role="status" />
            </div>
        </Canvas>
    }
}
