//! What the app knows. Data flows one way: keys and sources go in, a [`Analysis`] comes out.

mod app;
mod calm;
pub mod grid;
mod keys;
mod library;
mod live;
mod made_up;
pub mod mapping;
mod own;
mod params;
mod reactive;
mod analysis;
mod runs;
mod side;
mod source;
pub mod stops;
pub mod tally;

pub use app::{App, Layout, Look, Visit};
pub use keys::{Key, RECORDED, SECTION_COUNT};
pub use library::{Library, Load};
pub use live::{Live, ModelStatus};
pub use made_up::MADE_UP;
pub use own::ImportStatus;
pub use params::Params;
pub use reactive::{callback, effect, memo};
pub use analysis::Reading;
pub use runs::SideBySide;
pub use side::{Absent, Knobs, Side, alone};
pub use source::{Labels, Origin, Source, Text};
