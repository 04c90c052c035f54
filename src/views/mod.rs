//! The interface, a folder for each feature. Views read the state and set keys; they hold no
//! mathematics.

mod authored;
mod chart;
mod compare;
mod completions;
mod current_view;
mod details;
mod engines;
mod explore;
mod figure;
mod generate;
mod lazy;
mod lesson;
mod map;
mod own_data;
mod page;
mod part_fold;
mod presets;
mod qr_code;
mod samplers;
mod settings;
mod share;
mod source;
mod text;
mod widgets;

pub use lazy::LazyCode;
pub use page::Root;
pub use text::text_report;
