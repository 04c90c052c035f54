//! What the custom element in `web/element.ts` can do to the app inside it.

mod attributes;
mod explorer;
mod result;
mod theme;
