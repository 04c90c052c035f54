//! The three kinds of map, behind one interface for pointing, reading and drawing.

use nucleus_analysis::map::{Axes, Grid, Place, RecordedMap, TextMap};
use nucleus_charts::tile_map::{self, Marker, RecordedMeasure, TextMeasure};
use nucleus_charts::{Geometry, Point, Rect, Scene, heat_map};
use nucleus_sampling::Settings;
use nucleus_words::{Words, summary, text};
use std::sync::Arc;

#[derive(Clone)]
pub enum Picture {
    Position(Arc<Grid>),
    Text(Arc<TextMap>, TextMeasure),
    Recorded(Arc<RecordedMap>, RecordedMeasure),
}

/// "Temperature 1, top-p 0.9"
pub fn setting(words: &Words, axes: &Axes, place: Place) -> String {
    let settings = axes.settings(&Settings::OFF, place);
    let values = [
        ("temperature", &*words.decimal(settings.temperature)),
        ("stage", &summary::stage(words, axes.filter)),
        ("value", &words.setting(&settings, axes.filter)),
    ];
    words.say("map.setting", &values)
}

impl Picture {
    pub fn axes(&self) -> &Axes {
        match self {
            Self::Position(grid) => &grid.axes,
            Self::Text(map, _) => &map.axes,
            Self::Recorded(map, _) => &map.axes,
        }
    }

    pub fn place_at(&self, plot: &Rect, point: Point) -> Place {
        match self {
            Self::Position(grid) => heat_map::place_at(&grid.axes, plot, point),
            _ => tile_map::place_at(self.axes(), plot, point),
        }
    }

    pub fn marker(&self, settings: &Settings) -> Marker {
        let place = match self {
            Self::Recorded(map, _) => map.nearest(settings),
            _ => self.axes().locate(settings),
        };
        Marker { place, is_exact: self.axes().settings(settings, place) == *settings }
    }

    /// It asks for `settings` only if it marks them. On screen a position's point is an element of
    /// its own, so that moving it repaints nothing.
    pub fn draw(&self, scene: &mut Scene, settings: &dyn Fn() -> Settings) -> Geometry {
        match self {
            Self::Position(grid) => {
                heat_map::draw(scene, grid, scene.still.then(settings).as_ref())
            }
            Self::Text(map, measure) => {
                tile_map::draw_text(scene, map, *measure, self.marker(&settings()))
            }
            Self::Recorded(map, measure) => {
                tile_map::draw_recorded(scene, map, *measure, self.marker(&settings()))
            }
        }
    }

    pub fn describe(&self, words: &Words, place: Place) -> String {
        let found = match self {
            Self::Position(grid) => grid.cell(place).map(|size| words.tokens(size)),
            Self::Text(map, TextMeasure::Cut) => {
                map.report(place).map(|report| text::cut(words, report.measures.cut))
            }
            Self::Text(map, TextMeasure::Median) => {
                map.report(place).map(|report| text::median(words, report))
            }
            Self::Text(map, _) => map.report(place).map(|report| text::sentence(words, report)),
            Self::Recorded(map, _) => Some(text::recorded(words, map.cell(place))),
        };
        let found = found.unwrap_or_else(|| words.say("map.refused", &[]));
        [setting(words, self.axes(), place), found].join(": ")
    }
}
