//! The importer as wasm, for `web/workers/import.ts`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Array, Function, Object, Reflect, Uint8Array};
    use nucleus_data::{Message, ValueKind};
    use wasm_bindgen::prelude::*;

    /// Throws when files of this many bytes together are too large to read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), JsValue> {
        nucleus_import::check_size(bytes).map_err(thrown)
    }

    /// The encoded `Imported`.
    #[wasm_bindgen]
    pub fn read(
        files: Vec<Uint8Array>,
        kind: Option<String>,
        report: &Function,
    ) -> Result<Vec<u8>, JsValue> {
        let files: Vec<Vec<u8>> = files.iter().map(Uint8Array::to_vec).collect();
        let slices: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        let kind = kind.as_deref().and_then(ValueKind::named);
        // A report that fails to reach the page is no reason to stop reading.
        let mut progress = |share: f64| drop(report.call1(&JsValue::NULL, &share.into()));
        let imported = nucleus_import::read(&slices, kind, &mut progress).map_err(thrown)?;
        drop(files);
        Ok(nucleus_data::encode(&imported))
    }

    fn thrown(Message { key, values }: Message) -> JsValue {
        let pair = |(name, text): (String, String)| Array::of2(&name.into(), &text.into());
        let values: Array = values.into_iter().map(pair).collect();
        let message = Object::new();
        let set = |name: &str, value: &JsValue| Reflect::set(&message, &name.into(), value);
        set("key", &key.into()).and(set("values", &values)).err().unwrap_or(message.into())
    }
}

fn main() {}
