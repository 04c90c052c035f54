//! The import worker, and the vocabulary that waits for values to label.

use super::input::Given;
use crate::browser::js::{self, settled};
use crate::browser::workers::import_worker;
use crate::prelude::*;
use crate::state::reactive::on_removal;
use js_sys::Array;
use nucleus_data::{Imported, Message, Unread, decode};
use nucleus_sampling::Distribution;
use wasm_bindgen::JsValue;

/// A worker never hands memory back, so after a result this large it is replaced.
const LARGE_BYTES: usize = 8_000_000;

pub type Outcome = Result<Imported, Unread>;

#[derive(Clone, Copy)]
pub struct Reader {
    /// No file, or the one that came without values.
    vocabulary: StoredValue<Array>,
}

impl Reader {
    pub fn new() -> Self {
        on_removal(|| import_worker().stop_if_idle());
        Self { vocabulary: StoredValue::new(Array::new()) }
    }

    /// Reads `given`, and gives the files that the outcome is of. A vocabulary labels the values
    /// that are `shown`, or else waits for the next. `may_guess` takes the likeliest kind of value.
    pub async fn read(
        self,
        given: Given,
        shown: Option<Given>,
        may_guess: bool,
        report: &JsValue,
    ) -> (Given, Outcome) {
        let outcome = self.call(&given, may_guess, report).await;
        let values = match outcome {
            Err(Unread::Vocabulary) => {
                self.vocabulary.set_value(given.files.clone());
                shown
            }
            Ok(_) if given.files.length() == 1 => Some(given.clone()),
            _ => None,
        };
        let vocabulary = self.vocabulary.get_value();
        if let Some(values) = values.filter(|_| vocabulary.length() > 0) {
            let both = Given { files: values.files.concat(&vocabulary), ..values };
            let labelled = self.call(&both, true, report).await;
            if !labelled.as_ref().is_ok_and(Imported::ignores_vocabulary) {
                self.vocabulary.set_value(Array::new());
                return (both, labelled);
            }
        }
        (given, outcome)
    }

    /// One row of a tensor, exactly. `None` if the file can no longer be read.
    pub async fn row(self, Given { files, answers }: &Given, row: usize) -> Option<Distribution> {
        let request = js::object(&[
            ("files", files.into()),
            ("answers", answers.into()),
            ("row", row.into()),
        ]);
        let answer = import_worker().call("readRow", &request, &JsValue::UNDEFINED);
        decode(&js::bytes(settled(answer).await.ok()?))?
    }

    async fn call(
        self,
        Given { files, answers }: &Given,
        may_guess: bool,
        report: &JsValue,
    ) -> Outcome {
        let answers = [answers.as_str(), if may_guess { ",guess" } else { "" }].concat();
        let request = js::object(&[("files", files.into()), ("answers", answers.into())]);
        let worker = import_worker();
        let bytes = js::bytes(settled(worker.call("read", &request, report)).await?);
        if bytes.len() > LARGE_BYTES {
            worker.stop_if_idle();
        }
        decode(&bytes).ok_or(Message::new("worker.stopped"))?
    }
}
