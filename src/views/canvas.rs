//! Puts a chart on screen, follows its size and theme, and saves it as a picture.

use super::ruler::Ruler;
use super::widgets::{call_on_cleanup, effect};
use crate::chart::{Font, Geometry, Scene, paint_canvas};
use crate::host;
use crate::state::App;
use leptos::prelude::*;
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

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
    /// Handles and readouts that lie over it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let app = App::here();
    let node = NodeRef::<leptos::html::Canvas>::new();
    let size = RwSignal::new((0.0, 0.0));
    effect(move || {
        let Some(canvas) = node.get() else { return };
        let resized = move |now: JsValue| {
            let side = |name| host::field(&now, name).as_f64().unwrap_or(0.0);
            size.set((side("width"), side("height")));
        };
        let stop = app
            .host()
            .watch_size(&canvas, &app.outside.for_this_view().listener(Box::new(resized)));
        call_on_cleanup(stop);
    });
    let ruler = RefCell::new(Ruler::new(""));
    effect(move || {
        let (size, look, words) = (size.get(), app.look.get(), app.words.get());
        let Some(canvas) = node.get().filter(|_| size.0 > 0.0 && look.pixel_ratio > 0.0) else {
            return;
        };
        if ruler.borrow().family != look.font {
            ruler.replace(Ruler::new(&look.font));
        }
        let measure = |text: &str, font: &Font| ruler.borrow().measure(text, font);
        let mut scene = Scene::new(size, look.palette, &words, &measure);
        let drawn = drawing(&mut scene);
        // Setting a font lays the page out, so wait until the other effects have changed it too.
        let marks = scene.marks;
        wasm_bindgen_futures::spawn_local(async move {
            paint_canvas(&canvas, &marks, size, &look.font, look.pixel_ratio);
        });
        if let Some(geometry) = geometry.filter(|geometry| *geometry.read_untracked() != drawn) {
            geometry.set(drawn);
        }
    });

    let held = StoredValue::new(false);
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
    let hold = move |now: bool| {
        held.set_value(now);
        app.dragging.set(now);
    };
    let pressed = move |event: PointerEvent| {
        if is_on_handle(&event) {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            hold(true);
        }
    };
    let moved = move |event: PointerEvent| {
        report(&event, if held.get_value() { Pointer::Drag } else { Pointer::Hover });
    };
    let clicked = move |event: web_sys::MouseEvent| {
        if !is_on_handle(&event) {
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
            on:lostpointercapture=move |_| hold(false)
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
