//! Puts a chart on screen, and follows its size and theme.

use super::glide::Glide;
use crate::browser::{self, TextRuler, js, paint_canvas, timing::on_next_frame};
use crate::prelude::*;
use crate::state::{Appearance, Language, Scenario, Tasks};
use crate::views::widgets::{call_on_cleanup, effect};
use nucleus_charts::{Font, Geometry, Point, Scene};
use std::cell::RefCell;
use std::sync::Arc;
use web_sys::{Element, KeyboardEvent, PointerEvent};

/// A press on a handle that strays no further than this, in pixels, is a tap.
const TAP_SLACK: i32 = 3;

/// Lays a chart out, or gives `None` while there is nothing to show. It may read signals.
pub type Drawing = Arc<dyn Fn(&mut Scene) -> Option<Geometry> + Send + Sync>;

#[derive(Clone, Copy)]
pub enum Pointer {
    Hover(f64, f64),
    /// A click or a tap, as opposed to the start of a scroll.
    Tap(f64, f64),
    /// The element of class `handle` is being dragged.
    Drag(f64, f64),
    Leave,
}

/// Reports `element`'s size now and at each change, until the current effect ends.
pub fn watch_size(element: &Element, on_size: Box<dyn Fn(Point)>) {
    let resized = Tasks::new().listener(move |size| {
        let length = |name| js::field(&size, name).as_f64().unwrap_or(0.0);
        on_size((length("width"), length("height")));
    });
    call_on_cleanup(browser::element::watch_size(element, &resized));
}

/// Runs `render` in the next frame after any signal that it read has changed, however many have.
/// Until it first succeeds it runs at once, since a tab in the background has no frames.
fn once_a_frame(render: Box<dyn Fn() -> bool>) {
    let (is_due, frame) = (StoredValue::new(true), Trigger::new());
    let on_frame = Tasks::new().listener(move |_| {
        is_due.set_value(true);
        frame.notify();
    });
    let has_rendered = StoredValue::new(false);
    effect(move || {
        if is_due.get_value() {
            has_rendered.set_value(render() || has_rendered.get_value());
            is_due.set_value(!has_rendered.get_value());
        } else {
            frame.track();
            on_next_frame(&on_frame);
        }
    });
}

#[component]
pub fn Canvas(
    drawing: Drawing,
    /// Sets its height.
    class: &'static str,
    /// What a screen reader says of it.
    label: Signal<String>,
    #[prop(optional)] geometry: Option<RwSignal<Option<Geometry>>>,
    #[prop(optional)] on_pointer: Option<Callback<Pointer>>,
    #[prop(optional)] on_key: Option<Callback<KeyboardEvent>>,
    /// Set while one of its handles is held.
    #[prop(optional)]
    dragging: Option<RwSignal<bool>>,
    /// It glides to the next picture when this is changed, and keeps the last one while this is absent.
    #[prop(optional)]
    follows: Option<Scenario>,
    /// Handles and readouts that lie over it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (appearance, words) = (Appearance::here(), Language::here().words);
    let node = NodeRef::<leptos::html::Canvas>::new();
    let size = RwSignal::new((0.0, 0.0));
    effect(move || {
        if let Some(canvas) = node.get() {
            watch_size(&canvas, Box::new(move |now| size.set(now)));
        }
    });
    let ruler = RefCell::new(TextRuler::new(""));
    let (glide, gliding) = (RefCell::new(Glide::default()), Trigger::new());
    let tasks = Tasks::new();
    once_a_frame(Box::new(move || {
        gliding.track();
        let (size, appearance, words) = (size.get(), appearance.get(), words.get());
        let Some(canvas) = node.get().filter(|_| size.0 > 0.0 && appearance.pixel_ratio > 0.0)
        else {
            return false;
        };
        if ruler.borrow().family != appearance.font {
            ruler.replace(TextRuler::new(&appearance.font));
        }
        let measure = |text: &str, font: &Font| ruler.borrow().measure(text, font);
        let mut scene = Scene::new(size, appearance.palette, &words, &measure);
        let drawn = drawing(&mut scene);
        let paint = |marks: &[_]| {
            paint_canvas(&canvas, marks, size, &appearance.font, appearance.pixel_ratio);
        };
        match (follows, &mut *glide.borrow_mut()) {
            (None, _) => paint(&scene.marks),
            (Some(_), _) if drawn.is_none() => {}
            (Some(scenario), glide) => match glide.frame(scene.marks, size, scenario) {
                Some(between) => {
                    paint(&between);
                    tasks.spawn(async move { gliding.notify() });
                }
                None => paint(glide.target()),
            },
        }
        let has_drawn = drawn.is_some();
        if let Some(geometry) = geometry.filter(|geometry| *geometry.read_untracked() != drawn) {
            geometry.set(drawn);
        }
        has_drawn
    }));

    // Where a handle was pressed, while it is held, and whether it has been dragged since.
    let (held, has_dragged) = (StoredValue::new(None::<(i32, i32)>), StoredValue::new(false));
    let report = move |event: &web_sys::MouseEvent, kind: fn(f64, f64) -> Pointer| {
        if let (Some(canvas), Some(on_pointer)) = (node.get_untracked(), on_pointer) {
            // The host page may have scaled the figure, as slide decks do.
            let area = canvas.get_bounding_client_rect();
            let zoom = size.get_untracked().0 / area.width();
            let (x, y) = (
                f64::from(event.client_x()) - area.left(),
                f64::from(event.client_y()) - area.top(),
            );
            on_pointer.run(kind(x * zoom, y * zoom));
        }
    };
    let is_on_handle =
        |event: &web_sys::Event| event_target::<Element>(event).class_list().contains("handle");
    let hold = move |at: Option<(i32, i32)>| {
        held.set_value(at);
        dragging.inspect(|dragging| dragging.set(at.is_some()));
    };
    let pressed = move |event: PointerEvent| {
        has_dragged.set_value(false);
        if is_on_handle(&event) {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            hold(Some((event.client_x(), event.client_y())));
        }
    };
    let moved = move |event: PointerEvent| {
        let Some((x, y)) = held.get_value() else { return report(&event, Pointer::Hover) };
        let distance = (event.client_x() - x).abs() + (event.client_y() - y).abs();
        if has_dragged.get_value() || distance > TAP_SLACK {
            has_dragged.set_value(true);
            report(&event, Pointer::Drag);
        }
    };
    let clicked = move |event: web_sys::MouseEvent| {
        if !has_dragged.get_value() {
            report(&event, Pointer::Tap);
        }
    };
    let leave = move || {
        if let Some(on_pointer) = on_pointer {
            on_pointer.try_run(Pointer::Leave);
        };
    };
    view! {
        <div
            class=["plot ", class].concat()
            on:pointerdown=pressed
            on:pointermove=moved
            on:lostpointercapture=move |_| hold(None)
            on:pointerleave=move |_| leave()
            on:click=clicked
        >
            <canvas
                node_ref=node
                role="img"
                aria-label=label
                tabindex=on_key.map(|_| "0")
                on:keydown=move |event| {
                    if let Some(on_key) = on_key {
                        on_key.run(event);
                    }
                }
                on:blur=move |_| leave()
            ></canvas>
            {children.map(|children| children())}
        </div>
    }
}
