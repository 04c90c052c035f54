//! The importer as wasm, for `web/workers/import.ts`.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Function, Uint8Array};
    use nucleus_data::Answers;
    use nucleus_import::{File, Storage};
    use std::borrow::Cow;
    use std::ops::Range;
    use wasm_bindgen::prelude::*;

    /// Throws when files of these sizes, which start with these bytes, are too large to read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(sizes: Vec<f64>, starts: Vec<Uint8Array>) -> Result<(), JsValue> {
        let starts: Vec<Vec<u8>> = starts.iter().map(Uint8Array::to_vec).collect();
        Ok(nucleus_import::check_size(sizes.into_iter().zip(starts.iter().map(Vec::as_slice)))?)
    }

    #[wasm_bindgen]
    extern "C" {
        /// A blob that can be read without waiting, as `web/workers/import.ts` makes them.
        pub type StoredFile;
        #[wasm_bindgen(method, getter, js_name = size)]
        fn byte_count(this: &StoredFile) -> usize;
        #[wasm_bindgen(method)]
        fn slice(this: &StoredFile, start: usize, end: usize) -> Vec<u8>;
    }

    struct Blob(StoredFile);

    impl Storage for Blob {
        fn size(&self) -> usize {
            self.0.byte_count()
        }

        fn bytes(&self, range: Range<usize>) -> Cow<'_, [u8]> {
            self.0.slice(range.start, range.end).into()
        }
    }

    fn opened(files: Vec<StoredFile>) -> Vec<File<'static>> {
        files.into_iter().map(|file| File::new(Blob(file))).collect()
    }

    /// The encoded `Result<Imported, Unread>`.
    #[wasm_bindgen]
    pub fn read(files: Vec<StoredFile>, answers: &str, report: &Function) -> Vec<u8> {
        let answers = Answers::parse(answers).unwrap_or_default();
        // A report that fails to reach the page is no reason to stop reading.
        let mut progress = |share: f64| drop(report.call1(&JsValue::NULL, &share.into()));
        nucleus_data::encode(&nucleus_import::read_stored(&opened(files), answers, &mut progress))
    }

    /// The encoded `Option<Distribution>`.
    #[wasm_bindgen(js_name = readRow)]
    pub fn read_row(files: Vec<StoredFile>, answers: &str, row: usize) -> Vec<u8> {
        let answers = Answers::parse(answers).unwrap_or_default();
        nucleus_data::encode(&nucleus_import::read_row(&opened(files), answers, row))
    }
}

fn main() {}
