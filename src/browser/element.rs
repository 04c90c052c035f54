//! The custom element's attributes, theme and size.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

/// [`AttributeWatcher`] treats the data written inside the element as an attribute of this name.
pub const CHILD_DATA: &str = "#data";

#[wasm_bindgen(raw_module = "../../web/attributes.ts")]
extern "C" {
    #[derive(Clone)]
    pub type AttributeWatcher;
    /// `on_change` hears the names of the attributes that others have set.
    #[wasm_bindgen(constructor)]
    pub fn new(element: &HtmlElement, on_change: &JsValue) -> AttributeWatcher;
    #[wasm_bindgen(method)]
    pub fn read(this: &AttributeWatcher, name: &str) -> Option<String>;
    /// Sets or removes an attribute, without hearing of it.
    #[wasm_bindgen(method)]
    pub fn write(this: &AttributeWatcher, name: &str, value: Option<&str>);
    /// Fires the element's `change` event.
    #[wasm_bindgen(method)]
    pub fn announce(this: &AttributeWatcher, key: &str, value: &str);
    /// Reports at once any change that is still waiting.
    #[wasm_bindgen(method)]
    pub fn flush(this: &AttributeWatcher);
    #[wasm_bindgen(method)]
    pub fn stop(this: &AttributeWatcher);
}

#[wasm_bindgen(raw_module = "../../web/theme.ts")]
extern "C" {
    #[derive(Clone)]
    pub type ThemeWatcher;
    /// `on_change` is called whenever the colours or the pixel ratio may have changed.
    #[wasm_bindgen(constructor)]
    pub fn new(element: &HtmlElement, root: &HtmlElement, on_change: &JsValue) -> ThemeWatcher;
    /// Applies `light` or `dark`, or follows the page behind for `auto`.
    #[wasm_bindgen(method)]
    pub fn apply(this: &ThemeWatcher, theme: &str);
    /// A custom property's red, green, blue and perhaps alpha, from 0 to 1.
    #[wasm_bindgen(method)]
    pub fn colour(this: &ThemeWatcher, name: &str) -> Vec<f64>;
    #[wasm_bindgen(method, js_name = pixelRatio)]
    pub fn pixel_ratio(this: &ThemeWatcher) -> f64;
    #[wasm_bindgen(method)]
    pub fn font(this: &ThemeWatcher) -> String;
    #[wasm_bindgen(method)]
    pub fn stop(this: &ThemeWatcher);
}

#[wasm_bindgen(raw_module = "../../web/size.ts")]
extern "C" {
    /// `on_size` hears `{ width, height }`. Returns the function that ends the watch.
    #[wasm_bindgen(js_name = watchSize)]
    pub fn watch_size(element: &Element, on_size: &JsValue) -> Function;
    /// The same for whether it is on screen.
    #[wasm_bindgen(js_name = watchSight)]
    pub fn watch_sight(element: &Element, on_change: &JsValue) -> Function;
}

#[wasm_bindgen(raw_module = "../../web/focus.ts")]
extern "C" {
    /// Scrolls as little as it takes to show `element`.
    pub fn reveal(element: &web_sys::Element);
}
