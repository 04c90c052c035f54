//! The importer as wasm, for `web/workers/import.ts`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Function, Uint8Array};
    use nucleus_data::ValueKind;
    use wasm_bindgen::prelude::*;

    /// Throws when files of this many bytes together are too large to read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), JsValue> {
        Ok(nucleus_import::check_size(bytes)?)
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
        let imported = nucleus_import::read(&slices, kind, &mut progress)?;
        drop(files);
        Ok(nucleus_data::encode(&imported))
    }
}

fn main() {}
