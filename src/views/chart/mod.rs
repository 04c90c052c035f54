//! Charts on screen and as files, and what is said about them.

mod canvas;
mod caption;
mod card;
mod drawings;
mod explanation;
mod glide;
mod in_force;
mod saving;
mod token_canvas;

pub use canvas::{Canvas, Drawing, Pointer, watch_size};
pub use card::ChartCard;
pub use explanation::{Explanation, about};
pub use in_force::InForce;
pub use saving::{Pictures, SaveButtons, SaveCsvButton, SaveFirstPicture, SaveList};
