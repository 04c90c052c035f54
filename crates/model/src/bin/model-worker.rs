//! The live model's wasm. `web/workers/model.ts` drives it.

#[cfg(target_arch = "wasm32")]
mod bindings {
    use nucleus_data::{Message, ModelInfo, Passage, Request, decode, encode};
    use nucleus_model::{Error, Loader, Model, Quantised, READ_AT_ONCE, Runner, logit_bytes};
    use nucleus_sampling::decoding::Lexicon;
    use wasm_bindgen::prelude::*;

    /// The 8-bit weights, the tokenizer and a full key-value cache, with some to spare.
    const MEMORY_NEEDED: usize = 320 << 20;

    #[wasm_bindgen]
    pub struct LiveLoader(Loader<Quantised>);

    #[wasm_bindgen]
    impl LiveLoader {
        /// Grows the memory first: a failure then comes before the download, and can be explained.
        #[wasm_bindgen(constructor)]
        pub fn new(name: &str) -> Result<Self, Message> {
            let info = ModelInfo::named(name).ok_or(Error::BadRequest)?;
            let mut room = Vec::<u8>::new();
            room.try_reserve_exact(MEMORY_NEEDED).map_err(|_| Error::Memory)?;
            drop(std::hint::black_box(room));
            Ok(Self(Loader::new(info)))
        }

        pub fn push(&mut self, bytes: &[u8]) -> Result<(), Message> {
            Ok(self.0.push(bytes)?)
        }

        #[wasm_bindgen(js_name = endFile)]
        pub fn end_file(&mut self) -> Result<(), Message> {
            Ok(self.0.end_file()?)
        }

        pub fn finish(self) -> Result<LiveModel, Message> {
            Ok(LiveModel(self.0.finish()?))
        }
    }

    #[wasm_bindgen]
    pub struct LiveModel(Model<Quantised>);

    #[wasm_bindgen]
    impl LiveModel {
        pub fn encode(&self, text: &str) -> Result<Vec<u32>, Message> {
            Ok(self.0.encode(text)?)
        }

        pub fn logits(&mut self, tokens: &[u32]) -> Result<Vec<u8>, Message> {
            Ok(logit_bytes(&self.0.logits(tokens)?))
        }
    }

    /// Several runs, written together.
    #[wasm_bindgen]
    pub struct LiveRunner(Vec<Runner>);

    #[wasm_bindgen]
    impl LiveRunner {
        #[wasm_bindgen(constructor)]
        pub fn new(model: &LiveModel, requests: &[u8]) -> Result<Self, Message> {
            let requests: Vec<Request> = decode(requests).ok_or(Error::BadRequest)?;
            let runners = requests.into_iter().map(|request| Runner::new(&model.0, request));
            Ok(Self(runners.collect::<Result<_, _>>()?))
        }

        pub fn advance(&mut self, model: &mut LiveModel) -> Result<bool, Message> {
            Ok(Runner::advance_together(&mut model.0, &mut self.0)?)
        }

        pub fn stop(&mut self) {
            self.0.iter_mut().for_each(Runner::stop);
        }

        pub fn runs(&self, model: &LiveModel) -> Vec<u8> {
            encode(&self.0.iter().map(|one| one.run(model.0.vocabulary())).collect::<Vec<_>>())
        }
    }

    /// A user's own writing, read a few tokens at a time.
    #[wasm_bindgen]
    pub struct LiveReader {
        tokens: Vec<u32>,
        start: usize,
        passage: Passage,
    }

    #[wasm_bindgen]
    impl LiveReader {
        #[wasm_bindgen(constructor)]
        pub fn new(model: &LiveModel, prompt: String, text: &str) -> Result<Self, Message> {
            let LiveModel(model) = model;
            let (tokens, start) = model.encode_reply(&prompt, text)?;
            let prompt = match model.info().templated(&prompt).as_str() {
                "" => {
                    String::from_utf8_lossy(model.token_bytes(tokens[0]).unwrap_or_default()).into()
                }
                _ => prompt,
            };
            Ok(Self {
                tokens,
                start,
                passage: Passage { model: model.info(), prompt, tokens: Vec::new() },
            })
        }

        /// Gives the share that is read.
        pub fn advance(&mut self, model: &mut LiveModel) -> Result<f64, Message> {
            let next = self.start + self.passage.tokens.len();
            let end = self.tokens.len().min(next + READ_AT_ONCE);
            self.passage.tokens.extend(model.0.read(&self.tokens[..end], next)?);
            Ok(end as f64 / self.tokens.len() as f64)
        }

        pub fn passage(&self) -> Vec<u8> {
            encode(&self.passage)
        }
    }
}

fn main() {}
