//! Scrolling, keys and printing, for the lesson.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

#[wasm_bindgen(raw_module = "../../web/lesson.ts")]
extern "C" {
    /// Scrolls `offset` pixels into the section at `place`, and holds it there while figures load.
    /// Then `on_move` hears of each `{ place, offset }` that the reader comes to. Returns what ends this.
    #[wasm_bindgen(js_name = followReader)]
    pub fn follow_reader(essay: &Element, place: usize, offset: f64, on_move: &JsValue)
    -> Function;
    #[wasm_bindgen(js_name = showSection)]
    pub fn show_section(essay: &Element, place: usize);
    /// `on_key` hears the name of each of `keys` that no control has a use for. Returns what ends this.
    #[wasm_bindgen(js_name = watchKeys)]
    pub fn watch_keys(target: &EventTarget, keys: &str, on_key: &JsValue) -> Function;
    /// Prints the page, with the class `printed` on `part` for as long as that takes.
    #[wasm_bindgen(js_name = printAlone)]
    pub fn print_alone(part: &Element);
}
