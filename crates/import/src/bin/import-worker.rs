//! The importer as wasm, for `web/workers/import.ts`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Function, Uint8Array};
    use nucleus_data::{Answers, Unread};
    use wasm_bindgen::prelude::*;

    /// Throws when files of these sizes, which start with these bytes, are too large to read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(sizes: Vec<f64>, starts: Vec<Uint8Array>) -> Result<(), JsValue> {
        let starts: Vec<Vec<u8>> = starts.iter().map(Uint8Array::to_vec).collect();
        Ok(nucleus_import::check_size(sizes.into_iter().zip(starts.iter().map(Vec::as_slice)))?)
    }

    /// The encoded `Result<Imported, Unread>`.
    #[wasm_bindgen]
    pub fn read(files: Vec<Uint8Array>, answers: &str, report: &Function) -> Vec<u8> {
        let files: Vec<Vec<u8>> = files.iter().map(Uint8Array::to_vec).collect();
        let slices: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        let answers = Answers::parse(answers).unwrap_or_default();
        // A report that fails to reach the page is no reason to stop reading.
        let mut progress = |share: f64| drop(report.call1(&JsValue::NULL, &share.into()));
        let result: Result<_, Unread> = nucleus_import::read(&slices, answers, &mut progress);
        drop(files);
        nucleus_data::encode(&result)
    }
}

fn main() {}
