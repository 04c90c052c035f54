//! What the app asks of the custom element around it. `web/host.ts` is the other end.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use nucleus_data::Message;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Files, workers, the clipboard and the element's own attributes.
    #[derive(Clone)]
    pub type Host;

    /// All but previews wait until the first chart is on screen.
    #[wasm_bindgen(method)]
    pub fn asset(this: &Host, path: &str) -> Promise;
    #[wasm_bindgen(method, js_name = needWords)]
    pub fn need_words(this: &Host, part: &str);
    #[wasm_bindgen(method, js_name = reloadWords)]
    pub fn reload_words(this: &Host);
    #[wasm_bindgen(method)]
    pub fn changed(this: &Host, key: &str, value: &str);
    #[wasm_bindgen(method)]
    pub fn settled(this: &Host);
    /// Returns the function that ends the watch.
    #[wasm_bindgen(method, js_name = watchSize)]
    pub fn watch_size(this: &Host, element: &web_sys::Element, on_size: &JsValue) -> Function;
    /// Scrolls to a section of the lesson, and holds it there while the figures above it load.
    #[wasm_bindgen(method, js_name = showSection)]
    pub fn show_section(this: &Host, lesson: &web_sys::Element, index: u32) -> Function;
    /// `on_key` hears -1 or 1 for an arrow key, and nothing for Escape.
    #[wasm_bindgen(method, js_name = watchSlideKeys)]
    pub fn watch_slide_keys(this: &Host, slides: &web_sys::Element, on_key: &JsValue) -> Function;
    #[wasm_bindgen(method, js_name = afterFirstChart)]
    pub fn after_first_chart(this: &Host) -> Promise;
    #[wasm_bindgen(method)]
    pub fn wait(this: &Host, milliseconds: u32) -> Promise;
    #[wasm_bindgen(method)]
    pub fn pause(this: &Host) -> Promise;

    /// `files` is a string, a `FileList`, or undefined to read the last ones again.
    #[wasm_bindgen(method, js_name = importFiles)]
    pub fn import_files(this: &Host, files: &JsValue, kind: &str);
    #[wasm_bindgen(method, js_name = saveImported)]
    pub fn save_imported(this: &Host);

    #[wasm_bindgen(method, js_name = requestModel)]
    pub fn request_model(this: &Host);
    #[wasm_bindgen(method, js_name = dropModel)]
    pub fn drop_model(this: &Host, forget: bool);
    #[wasm_bindgen(method, js_name = modelFacts)]
    pub fn model_facts(this: &Host) -> Promise;
    #[wasm_bindgen(method, js_name = askModel)]
    pub fn ask_model(this: &Host, method: &str, input: &JsValue, on_progress: &JsValue) -> Promise;

    /// `form` is `link`, `iframe` or `element`; `entries` alternate keys and values.
    #[wasm_bindgen(method)]
    pub fn snippet(
        this: &Host,
        form: &str,
        entries: Vec<String>,
        title: &str,
        height: f64,
    ) -> String;
    #[wasm_bindgen(method, js_name = isPublic)]
    pub fn is_public(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str) -> Promise;
    /// `content` is a string, an array of strings, or a canvas to save as PNG.
    #[wasm_bindgen(method)]
    pub fn save(this: &Host, name: &str, content: &JsValue);
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn bytes(value: JsValue) -> Vec<u8> {
    value.unchecked_into::<Uint8Array>().to_vec()
}

/// An array of `[name, text]`.
pub fn pairs(array: &JsValue) -> impl Iterator<Item = (String, String)> {
    let text = |pair: &JsValue, index| {
        pair.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default()
    };
    array.unchecked_ref::<Array>().iter().map(move |pair| (text(&pair, 0), text(&pair, 1)))
}

/// The host fails only with a `Message`, as in `web/message.ts`.
pub fn message(value: &JsValue) -> Message {
    let key = field(value, "key").as_string().unwrap_or_default();
    Message { key, values: pairs(&field(value, "values")).collect() }
}
