//! Where the user's data comes from.

use crate::browser::files::{download_blob, kept_files, text_blob};
use crate::browser::js::{field, settled};
use js_sys::Array;
use nucleus_data::Message;
use wasm_bindgen::JsCast;
use web_sys::Blob;

/// Text up to this size travels in links.
pub const LINK_BYTES: f64 = 2_000.0;

#[derive(Clone)]
pub enum Input {
    /// An array of blobs.
    Files(Array),
    Address(String),
    Kept(&'static str),
}

/// Files, with the words of `kind` to read them by.
#[derive(Clone, Default)]
pub struct Given {
    pub files: Array,
    pub answers: String,
}

impl Input {
    pub fn text(text: &str) -> Self {
        Self::Files(Array::of1(&text_blob(text)))
    }

    pub fn picked(files: Option<web_sys::FileList>) -> Option<Self> {
        files.filter(|files| files.length() > 0).map(|files| Self::Files(Array::from(&files)))
    }

    /// `None` if nothing was kept. Kept files bring their own answers.
    pub(super) async fn fetch(self, answers: String) -> Result<Option<Given>, Message> {
        let files = match self {
            Self::Files(files) => files,
            Self::Address(url) => Array::of1(&settled(download_blob(&url)).await?),
            Self::Kept(name) => {
                let kept = settled(kept_files(name)).await?;
                let files = field(&kept, "files").unchecked_into();
                return Ok(field(&kept, "answers")
                    .as_string()
                    .map(|answers| Given { files, answers }));
            }
        };
        Ok(Some(Given { files, answers }))
    }
}

impl Given {
    /// The files' text if they are one text of at most so many bytes, or else nothing.
    pub(super) async fn text(&self, most_bytes: f64) -> String {
        let file: Blob = self.files.get(0).unchecked_into();
        if self.files.length() != 1 || file.size() > most_bytes {
            return String::new();
        }
        let text = settled(file.text()).await.ok().and_then(|text| text.as_string());
        text.filter(|text| !text.contains(['\0', '\u{fffd}'])).unwrap_or_default()
    }
}
