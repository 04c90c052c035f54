//! Scrolling and keys for the lesson. Each function returns the one that ends its watch.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

#[wasm_bindgen(raw_module = "../../web/lesson.ts")]
extern "C" {
    /// Scrolls to a section, and holds it there while the figures above it load.
    #[wasm_bindgen(js_name = showSection)]
    pub fn show_section(lesson: &Element, index: usize) -> Function;
    /// `on_key` hears -1 or 1 for an arrow key, and nothing for Escape.
    #[wasm_bindgen(js_name = watchSlideKeys)]
    pub fn watch_slide_keys(target: &EventTarget, on_key: &JsValue) -> Function;
}
