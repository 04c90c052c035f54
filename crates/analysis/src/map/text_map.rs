//! What each setting of a map does along one whole text.

use super::axes::{Axes, Place};
use crate::sweep::Report;
use nucleus_sampling::Refusal;

#[derive(Debug)]
pub struct TextMap {
    pub axes: Axes,
    /// In the order of [`Axes::places`].
    pub reports: Vec<Result<Report, Refusal>>,
}

impl TextMap {
    /// `None` where the engine refuses the setting.
    pub fn report(&self, place: Place) -> Option<&Report> {
        self.reports[self.axes.index(place)].as_ref().ok()
    }
}
