//! Fetching.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/files.ts")]
extern "C" {
    /// Whether this copy of the app has the file. The single-file copy lacks the model's worker.
    #[wasm_bindgen(js_name = hasFile)]
    pub fn has_file(path: &str) -> bool;
    /// One of the app's own files.
    #[wasm_bindgen(js_name = fileBytes)]
    pub fn file_bytes(path: &str) -> Promise;
    /// A file that an author named.
    #[wasm_bindgen(js_name = downloadBlob)]
    pub fn download_blob(url: &str) -> Promise;
    /// The address of the element's script; empty in the single-file copy.
    #[wasm_bindgen(js_name = scriptAddress)]
    pub fn script_address() -> String;
    /// `url` resolved against the page, or nothing if it is no address.
    #[wasm_bindgen(js_name = parseUrl)]
    pub fn parse_url(url: &str) -> JsValue;
    #[wasm_bindgen(js_name = textBlob)]
    pub fn text_blob(text: &str) -> web_sys::Blob;
}

#[wasm_bindgen(raw_module = "../../web/kept-files.ts")]
extern "C" {
    /// Keeps the user's files, and the answers about them, for the life of the tab.
    #[wasm_bindgen(js_name = keepFiles)]
    pub fn keep_files(name: &str, files: &js_sys::Array, answers: &str);
    /// Gives `{ files, answers }`, or an empty object.
    #[wasm_bindgen(js_name = keptFiles)]
    pub fn kept_files(name: &str) -> Promise;
}
