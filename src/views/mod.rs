//! The interface. Views read the state and set keys; they hold no mathematics.

mod canvas;
mod chart_card;
mod code;
mod compare;
mod depth;
mod draws;
mod engines;
mod figure;
mod generate;
mod lesson;
mod main_chart;
mod map;
mod own;
mod page;
mod ruler;
mod saving;
mod share;
mod sliders;
mod source_bar;
mod token_strip;
mod token_table;
mod widgets;

pub use depth::DepthLoader;
pub use page::Root;
