//! The clipboard and the downloads folder.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/output.ts")]
extern "C" {
    pub fn copy(text: &str) -> Promise;
    /// `content` is a string, an array of strings, a canvas to save as PNG, or a blob. A `File`
    /// keeps its own name.
    pub fn save(name: &str, content: &JsValue);
}
