//! The element's `result`.

use crate::browser::js::object;
use js_sys::Array;
use nucleus_analysis::Analysis;
use wasm_bindgen::JsValue;

/// How many of the kept tokens `result.top` lists.
const TOP: usize = 20;

pub fn result(Analysis { source, outcome }: &Analysis) -> JsValue {
    let token = |rank| {
        let text = source
            .token(rank)
            .map_or_else(|| source.label(rank), |bytes| String::from_utf8_lossy(bytes).into());
        object(&[
            ("id", source.id(rank).into()),
            ("token", text.into()),
            ("probability", outcome.after(rank).low.into()),
        ])
    };
    let top: Array = outcome.kept_listed().take(TOP).map(token).collect();
    object(&[
        ("size", outcome.size().low.into()),
        ("exact", (outcome.size().exact().is_some() && !source.is_preview()).into()),
        ("mass", outcome.mass().low.into()),
        ("top", top.into()),
    ])
}
