//! The interface's strings.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/catalogue.ts")]
extern "C" {
    #[derive(Clone)]
    pub type Catalogue;
    /// Fetches these parts in the element's language, and gives them as an array of `[key, text]`.
    #[wasm_bindgen(method)]
    pub fn fetch(this: &Catalogue, parts: Vec<String>) -> Promise;
    /// English, which needs no fetching.
    #[wasm_bindgen(js_name = builtInEntries)]
    pub fn built_in_entries() -> JsValue;
    #[wasm_bindgen(js_name = isKnownLanguage)]
    pub fn is_known_language(code: &str) -> bool;
    #[wasm_bindgen(js_name = pluralCategory)]
    pub fn plural_category(language: &str, count: usize) -> String;
}
