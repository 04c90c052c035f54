//! Text widths for the charts.

use leptos::prelude::document;
use nucleus_charts::Font;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub fn new_canvas() -> HtmlCanvasElement {
    document().create_element("canvas").unwrap_throw().unchecked_into()
}

/// Measures text without touching the page. Widths are kept by character, so the cache stays small.
pub struct TextRuler {
    context: CanvasRenderingContext2d,
    pub family: String,
    widths: RefCell<FxHashMap<u32, f64>>,
}

impl TextRuler {
    pub fn new(family: &str) -> Self {
        let context = new_canvas().get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Self { context, family: family.into(), widths: RefCell::default() }
    }

    pub fn measure(&self, text: &str, font: &Font) -> f64 {
        let mut widths = self.widths.borrow_mut();
        let style = (font.size as u32) << 22 | u32::from(font.bold) << 21;
        let mut width = |character: char| {
            *widths.entry(style | character as u32).or_insert_with(|| {
                let weight = if font.bold { "bold" } else { "normal" };
                self.context.set_font(&format!("{weight} {}px {}", font.size, self.family));
                self.context
                    .measure_text(character.encode_utf8(&mut [0; 4]))
                    .map_or(font.size, |metrics| metrics.width())
            })
        };
        text.chars().map(&mut width).sum()
    }
}
