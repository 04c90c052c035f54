//! Values and promises from JavaScript.

use js_sys::{Object, Promise, Reflect, Uint8Array};
use nucleus_data::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object.into()
}

pub fn bytes(value: JsValue) -> Vec<u8> {
    value.unchecked_into::<Uint8Array>().to_vec()
}

/// What `promise` gives. Whatever it throws becomes a message.
pub async fn settled(promise: Promise) -> Result<JsValue, Message> {
    JsFuture::from(promise).await.map_err(|error| {
        let cause = || String::from(error.unchecked_ref::<Object>().to_string());
        Message::from_js(&error)
            .unwrap_or_else(|| Message::new("app.failed").with("cause", cause()))
    })
}

/// Rust's own parser would add 14 kB to the first download, so the browser's does the work there.
pub fn parse_decimal(text: &str) -> Option<f64> {
    if text.is_empty() || !text.bytes().all(|byte| b"0123456789.eE+-".contains(&byte)) {
        return None;
    }
    #[cfg(target_arch = "wasm32")]
    return Some(JsValue::from(text).unchecked_into_f64());
    #[cfg(not(target_arch = "wasm32"))]
    text.parse().ok()
}
