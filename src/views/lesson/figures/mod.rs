//! The figure of each section, the same in the essay, on a slide and alone.

mod charts;
mod risk;
mod section_figure;
mod softmax_steps;
mod stepper;
mod top_p_steps;

pub use charts::Chart;
pub use risk::RiskChart;
pub use section_figure::{Runs, SectionFigure, method_of};
pub use softmax_steps::SOFTMAX;
pub use stepper::Stepper;
pub use top_p_steps::TOP_P;
