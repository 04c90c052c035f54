//! A range input that a finger can scroll past.

use crate::prelude::*;
use crate::views::widgets::{Group, text};
use web_sys::{HtmlInputElement, PointerEvent};

/// How far a finger moves sideways before it counts as sliding.
const SLOP: i32 = 6;

/// A browser moves the thumb as soon as a finger lands, before it knows that the page will scroll.
#[derive(Clone, Copy)]
struct UndecidedTouch {
    at: (i32, i32),
    /// The stop that a tap would choose.
    aim: Option<usize>,
}

#[component]
pub fn Track(
    label: Signal<String>,
    /// The value, for a screen reader.
    spoken: Signal<String>,
    last: Memo<usize>,
    index: Memo<usize>,
    on_move: Callback<usize>,
    /// Set while it is held.
    dragging: Option<RwSignal<bool>>,
) -> impl IntoView {
    let touch = StoredValue::new(None::<UndecidedTouch>);
    let hold = move |held| _ = dragging.inspect(|dragging| dragging.set(held));
    let input = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let to = input.value_as_number() as usize;
        if let Some(undecided) = touch.get_value() {
            touch.set_value(Some(UndecidedTouch { aim: Some(to), ..undecided }));
            input.set_value_as_number(index.get_untracked() as f64);
        } else {
            on_move.run(to);
        }
    };
    let trust = move || {
        let aim = touch.write_value().take().and_then(|touch| touch.aim);
        aim.inspect(|&to| on_move.run(to));
    };
    let pressed = move |event: PointerEvent| {
        let landed = UndecidedTouch { at: (event.client_x(), event.client_y()), aim: None };
        touch.set_value((event.pointer_type() == "touch").then_some(landed));
        hold(true);
    };
    let slid = move |event: PointerEvent| {
        let is_sideways = |UndecidedTouch { at: (x, y), .. }| {
            (event.client_x() - x).abs() > (event.client_y() - y).abs().max(SLOP)
        };
        if touch.get_value().is_some_and(is_sideways) {
            trust();
        }
    };
    view! {
        <Group class="track">
            <input
                type="range"
                aria-label=label
                aria-valuetext=spoken
                max=text(move || last.get().to_string())
                prop:value=Signal::derive(move || {
                    _ = last.get();
                    index.get().to_string()
                })
                on:input=input
                on:pointerdown=pressed
                on:pointermove=slid
                on:pointerup=move |_| {
                    trust();
                    hold(false);
                }
                on:pointercancel=move |_| {
                    touch.set_value(None);
                    hold(false);
                }
            />
        </Group>
    }
}
