//! The bar chart and the wall, judged by the marks that they leave.

mod bar_chart;
mod sizes;
mod snapshots;
mod support;
mod texts;
mod tween;
mod wall;
