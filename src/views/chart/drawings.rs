//! A scenario as bars, as a wall, or as both.

use super::canvas::Drawing;
use crate::prelude::*;
use crate::state::Scenario;
use crate::state::link::{ChartForm, HeightScale, Part, keys};
use nucleus_charts::bar_chart::{self, Heights, Style, bar_scale};
use nucleus_charts::{Rect, wall};
use std::sync::Arc;

/// The bar scale also fits `partner`, so that two charts can be compared.
pub fn bars(scenario: Scenario, partner: Option<Scenario>) -> Drawing {
    let (params, held) = (scenario.params, StoredValue::new(None::<f64>));
    Arc::new(move |scene| {
        let analysis = scenario.analysis()?;
        let scale = held.get_value().filter(|_| scenario.dragging.get()).unwrap_or_else(|| {
            let other = partner.and_then(Scenario::analysis).map_or(0.0, |other| bar_scale(&other));
            bar_scale(&analysis).max(other)
        });
        held.set_value(Some(scale));
        let heights = match params.get(keys::HEIGHTS) {
            HeightScale::Linear => Heights::Linear,
            HeightScale::Log => Heights::Log,
        };
        let with_sums = params.get(keys::CHART) != ChartForm::Bars;
        Some(bar_chart::draw(scene, &analysis, Style { scale, heights, with_sums }))
    })
}

pub fn bricks(scenario: Scenario) -> Drawing {
    Arc::new(move |scene| Some(wall::draw(scene, &*scenario.analysis()?, &scenario.picks())))
}

/// What a wide card shows, on one sheet.
pub fn sheet(scenario: Scenario, bars: Drawing) -> Drawing {
    let (params, bricks) = (scenario.params, bricks(scenario));
    Arc::new(move |scene| {
        if params.get(keys::CHART) == ChartForm::Wall {
            return bricks(scene);
        }
        let whole = scene.frame;
        if params.shows(Part::Wall) {
            scene.frame = Rect { left: whole.x(0.66), ..whole };
            bricks(scene);
            scene.frame = Rect { right: whole.x(0.64), ..whole };
        }
        bars(scene)
    })
}
