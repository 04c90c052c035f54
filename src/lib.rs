//! Nucleus Explorer: the app inside the `<nucleus-explorer>` element.

mod chart;
mod element;
mod export;
#[cfg(test)]
mod fixtures;
mod host;
mod state;
mod text;
mod views;
