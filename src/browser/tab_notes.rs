//! Notes that last as long as the tab.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/tab-notes.ts")]
extern "C" {
    pub fn recall(name: &str) -> Option<String>;
    pub fn remember(name: &str, text: &str);
    /// Removes every note whose name starts so.
    pub fn forget(start: &str);
}
