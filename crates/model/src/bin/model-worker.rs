//! The live model's wasm. `web/workers/model.ts` drives it.

#[cfg(target_arch = "wasm32")]
mod bindings {
    use nucleus_data::{Message, ModelInfo, decode, encode};
    use nucleus_model::{Error, Loader, Model, Quantised, Runner, logit_bytes};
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

    #[wasm_bindgen]
    pub struct LiveRunner(Runner);

    #[wasm_bindgen]
    impl LiveRunner {
        #[wasm_bindgen(constructor)]
        pub fn new(model: &LiveModel, request: &[u8]) -> Result<Self, Message> {
            Ok(Self(Runner::new(&model.0, decode(request).ok_or(Error::BadRequest)?)?))
        }

        pub fn advance(&mut self, model: &mut LiveModel) -> Result<bool, Message> {
            Ok(self.0.advance(&mut model.0)?)
        }

        pub fn stop(&mut self) {
            self.0.stop();
        }

        pub fn run(&self, model: &LiveModel) -> Vec<u8> {
            encode(&self.0.run(model.0.vocabulary()))
        }
    }
}

fn main() {}
