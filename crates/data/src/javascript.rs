//! A [`Message`] as JavaScript holds it: `{ key, values }`, as in `web/message.ts`.

use crate::Message;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// The items of an array of `[name, text]`.
pub fn js_pairs(array: &JsValue) -> impl Iterator<Item = (String, String)> {
    let text = |pair: &JsValue, index| {
        pair.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default()
    };
    array.unchecked_ref::<Array>().iter().map(move |pair| (text(&pair, 0), text(&pair, 1)))
}

impl Message {
    /// `None` when `value` is not a message.
    pub fn from_js(value: &JsValue) -> Option<Self> {
        let field =
            |name: &str| Reflect::get(value.is_object().then_some(value)?, &name.into()).ok();
        let key = field("key")?.as_string()?;
        Some(Self { key, values: js_pairs(&field("values").filter(Array::is_array)?).collect() })
    }
}

impl From<Message> for JsValue {
    fn from(Message { key, values }: Message) -> Self {
        let pair = |(name, text): (String, String)| Array::of2(&name.into(), &text.into());
        let values: Array = values.into_iter().map(pair).collect();
        let message = Object::new();
        let set = |name: &str, value: &Self| Reflect::set(&message, &name.into(), value);
        set("key", &key.into()).and(set("values", &values)).err().unwrap_or(message.into())
    }
}
