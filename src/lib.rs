//! Nucleus Explorer: the app inside the `<nucleus-explorer>` element.

mod browser;
mod closure;
mod element;
mod export;
mod prelude;
mod state;
mod views;
