//! The import worker and the model's, and the model's files in the browser's cache.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/workers/client.ts")]
extern "C" {
    /// A worker that starts at its first call, and again after `stop`.
    #[derive(Clone)]
    pub type WorkerClient;
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> WorkerClient;
    #[wasm_bindgen(method)]
    pub fn call(this: &WorkerClient, method: &str, input: &JsValue, report: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    pub fn stop(this: &WorkerClient);
    #[wasm_bindgen(method, js_name = stopIfIdle)]
    pub fn stop_if_idle(this: &WorkerClient);
    /// The one worker that reads for every element on the page.
    #[wasm_bindgen(js_name = importWorker)]
    pub fn import_worker() -> WorkerClient;
}

#[wasm_bindgen(raw_module = "../../web/workers/model-cache.ts")]
extern "C" {
    #[wasm_bindgen(js_name = isModelCached)]
    pub fn is_model_cached(name: &str) -> Promise;
    #[wasm_bindgen(js_name = forgetModel)]
    pub fn forget_model() -> Promise;
}
