//! The element's `result` and `summary()`.

use crate::browser::js::object;
use js_sys::Array;
use nucleus_analysis::Analysis;
use nucleus_analysis::sweep::Report;
use wasm_bindgen::JsValue;

/// How many of the kept tokens `result.top` lists.
const TOP: usize = 20;

pub fn result(analysis: &Analysis) -> JsValue {
    let Analysis { source, outcome } = analysis;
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
    let is_exact =
        outcome.size().exact().is_some() && !source.is_preview() && !analysis.is_size_approximate();
    object(&[
        ("size", outcome.size().low.into()),
        ("exact", is_exact.into()),
        ("mass", outcome.mass().low.into()),
        ("top", top.into()),
    ])
}

/// Of bounds, it gives the lower ones.
pub fn summary(report: &Report) -> JsValue {
    let measures = &report.measures;
    object(&[
        ("positions", measures.positions.into()),
        ("forced", measures.forced.low.into()),
        ("cut", measures.cut.low.into()),
        ("longShotChance", measures.long_shot_chance.low.into()),
        ("choices", measures.choices().low.into()),
        ("exact", report.is_exact().into()),
    ])
}
