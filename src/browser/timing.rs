//! Waiting.

use super::js::settled;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../web/timing.ts")]
extern "C" {
    fn timeout(milliseconds: u32) -> Promise;
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
    #[wasm_bindgen(js_name = afterPaint)]
    fn after_paint() -> Promise;
    #[wasm_bindgen(js_name = onNextFrame)]
    pub fn on_next_frame(call: &JsValue);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
}

pub async fn sleep(milliseconds: u32) {
    _ = settled(timeout(milliseconds)).await;
}

/// Lets the browser handle input and draw.
pub async fn yield_now() {
    _ = settled(next_task()).await;
}

/// Until what has changed so far is on screen.
pub async fn painted() {
    _ = settled(after_paint()).await;
}
