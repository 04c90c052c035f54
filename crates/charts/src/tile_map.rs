//! A map of whole texts: few cells, each with its number. Blue means too tight, red too loose.

use crate::heat_map::temperature_title;
use crate::palette::faded;
use crate::{Align, Geometry, Rect, Scene};
use nucleus_analysis::map::{Axes, Place, RecordedMap, Region, TextMap};
use nucleus_analysis::sweep::Report;
use nucleus_sampling::{Parameter, Settings, Size, Span, Stage};
use nucleus_words::{Words, text};

/// The most opaque that a tile gets, so that its number stays readable.
const DEEPEST: f64 = 0.58;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextMeasure {
    Forced,
    Choices,
    LongShot,
    Cut,
    Median,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordedMeasure {
    Repetition,
    Perplexity,
}

/// The tile that is closest to the settings, and whether it has just those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub place: Place,
    pub is_exact: bool,
}

struct Tile {
    /// From -1, deep blue, to 1, deep red.
    heat: f64,
    /// The bounds of its number, as written.
    ends: [String; 2],
}

fn percent(words: &Words, share: f64) -> String {
    let digits = match share {
        _ if share > 0.0 && share < 0.005 => "<1".into(),
        _ if (0.995..1.0).contains(&share) => ">99".into(),
        _ => words.fixed(share * 100.0, 0),
    };
    words.say("number.percent", &[("n", &digits)])
}

fn amount(words: &Words, value: f64, decimals: usize) -> String {
    match value {
        ..9.95 => words.fixed(value, decimals),
        ..9_999.5 => words.fixed(value, 0),
        _ => words.say("map.thousands", &[("n", &words.fixed(value / 1000.0, 0))]),
    }
}

/// How far `value` lies from `from` to `to`, on a log scale.
fn along(value: f64, from: f64, to: f64) -> f64 {
    ((value / from).ln() / (to / from).ln()).clamp(0.0, 1.0)
}

fn text_tile(words: &Words, report: &Report, measure: TextMeasure) -> Tile {
    let measures = &report.measures;
    let span = |size: Size| Span { low: size.low as f64, high: size.high as f64 };
    let share = |size| span(size).map(|count| count / measures.positions as f64);
    let ends = |span: Span, write: &dyn Fn(f64) -> String| [span.low, span.high].map(write);
    let (as_share, as_count) = (|share| percent(words, share), |count| amount(words, count, 0));
    let (choices, chance, median) =
        (measures.choices(), text::long_shot_chance(report), span(report.median()));
    let (heat, ends) = match measure {
        TextMeasure::Forced => {
            (-share(measures.forced).low, ends(share(measures.forced), &as_share))
        }
        TextMeasure::Cut => {
            (-(share(measures.cut).low * 2.0).sqrt().min(1.0), ends(span(measures.cut), &as_count))
        }
        TextMeasure::LongShot => (chance.low, ends(chance, &as_share)),
        TextMeasure::Choices => {
            (along(choices.low, 1.0, 1e3).sqrt(), ends(choices, &|value| amount(words, value, 1)))
        }
        TextMeasure::Median => (along(median.low, 1.0, 1e4).sqrt(), ends(median, &as_count)),
    };
    Tile { heat, ends }
}

pub fn draw_text(
    scene: &mut Scene,
    map: &TextMap,
    measure: TextMeasure,
    marker: Marker,
) -> Geometry {
    let words = scene.words;
    let caption =
        ["caption.single", "caption.choices", "caption.long_shot", "caption.cut", "caption.median"];
    let tiles = Tiles::new(scene, &map.axes, words.get(caption[measure as usize]));
    tiles.paint(scene, &|place| Some(text_tile(words, map.report(place)?, measure)));
    tiles.mark(scene, marker);
    Geometry { plot: tiles.plot, ..Geometry::default() }
}

pub fn draw_recorded(
    scene: &mut Scene,
    map: &RecordedMap,
    measure: RecordedMeasure,
    marker: Marker,
) -> Geometry {
    let words = scene.words;
    let caption = ["caption.repetition", "caption.perplexity"][measure as usize];
    let tiles = Tiles::new(scene, &map.axes, words.get(caption));
    tiles.paint(scene, &|place| {
        let (rate, perplexity) = (map.cell(place).repetition_rate(), map.cell(place).perplexity());
        let (heat, text) = match measure {
            RecordedMeasure::Repetition => (-(rate * 2.0).min(1.0), percent(words, rate)),
            RecordedMeasure::Perplexity => {
                let heat = along(perplexity, 30.0, 1e4) - along(perplexity, 6.0, 2.5);
                (heat, amount(words, perplexity, 1))
            }
        };
        Some(Tile { heat, ends: [text.clone(), text] })
    });
    let region = |place| Region::of(map.cell(place));
    tiles.borders(scene, &region);
    tiles.mark(scene, marker);
    Region::ALL.into_iter().for_each(|named| tiles.name(scene, named, &region));
    Geometry { plot: tiles.plot, ..Geometry::default() }
}

/// The tile under a pointer.
pub fn place_at(axes: &Axes, plot: &Rect, (x, y): (f64, f64)) -> Place {
    let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    (
        index((x - plot.left) / plot.width(), axes.temperatures.len()),
        index((plot.bottom - y) / plot.height(), axes.rows.len()),
    )
}

struct Tiles<'a> {
    axes: &'a Axes,
    plot: Rect,
}

impl<'a> Tiles<'a> {
    /// Draws the axes and the caption.
    fn new(scene: &mut Scene, axes: &'a Axes, caption: &str) -> Self {
        let (frame, line, words) = (scene.frame, scene.row(), scene.words);
        let (muted, named) =
            (scene.font(scene.palette.muted), scene.font(scene.palette.stage(axes.filter)).bold());
        let value =
            |row: usize| words.setting(&axes.settings(&Settings::OFF, (0, row)), axes.filter);
        let widest =
            (0..axes.rows.len()).map(|row| scene.width_of(&value(row), &muted)).fold(0.0, f64::max);
        let plot = Rect::new(
            frame.left + widest + 8.0,
            frame.top + line * 2.5,
            frame.right - 2.0,
            frame.bottom - line * 2.5,
        );
        let tiles = Self { axes, plot };
        let bold = scene.font(scene.palette.ink).bold();
        let caption = scene.shorten(caption, &bold, frame.width() - 1.0);
        scene.label(&caption, bold, &[(frame.x(0.5), frame.top + line * 0.5, Align::Centre)]);
        scene.title(
            &words.of("slider", Parameter::dial(axes.filter).info().key),
            named,
            plot.top - line * 0.7,
        );
        for row in 0..axes.rows.len() {
            let spot = (plot.left - 6.0, tiles.rect((0, row)).y(0.5), Align::Right);
            scene.label(&value(row), muted, &[spot]);
        }
        for (column, &temperature) in axes.temperatures.iter().enumerate() {
            scene.tick(&plot, tiles.rect((column, 0)).x(0.5), &words.decimal(temperature));
        }
        temperature_title(scene, &plot);
        tiles
    }

    fn rect(&self, (column, row): Place) -> Rect {
        let x = |column: usize| {
            self.plot.x(column as f64 / self.axes.temperatures.len() as f64).round()
        };
        let y = |row: usize| self.plot.y(row as f64 / self.axes.rows.len() as f64).round();
        Rect::new(x(column), y(row + 1), x(column + 1), y(row))
    }

    /// There is no tile where the engine refuses the setting.
    fn paint(&self, scene: &mut Scene, tile: &dyn Fn(Place) -> Option<Tile>) {
        let palette = scene.palette;
        for place in self.axes.places() {
            let rect = self.rect(place).grown(-1.0, -1.0);
            let spot = (rect.x(0.5), rect.y(0.5), Align::Centre);
            let Some(Tile { heat, ends: [low, high] }) = tile(place) else {
                scene.label("–", scene.font(palette.muted), &[spot]);
                continue;
            };
            let hue = if heat < 0.0 { palette.kept } else { palette.stage(Stage::Temperature) };
            scene.fill(rect, faded(palette.cut, 0.1 * (1.0 - heat.abs())));
            scene.fill(rect, faded(hue, heat.abs() * DEEPEST));
            let text = if low == high {
                low
            } else {
                scene.hatch(rect, faded(palette.ink, 0.13));
                ["≥", &low.replace("<1", "0").replace('>', "")].concat()
            };
            scene.label(&text, scene.font(palette.ink), &[spot]);
        }
    }

    fn mark(&self, scene: &mut Scene, Marker { place, is_exact }: Marker) {
        let (Rect { left, top, right, bottom }, ink) =
            (self.rect(place).grown(-2.0, -2.0), scene.palette.ink);
        let sides = [
            Rect::new(left, top, right, top),
            Rect::new(left, bottom, right, bottom),
            Rect::new(left, top, left, bottom),
            Rect::new(right, top, right, bottom),
        ];
        for side in sides.map(|side| side.grown(1.0, 1.0)) {
            if is_exact { scene.fill(side, ink) } else { scene.dashes(side, ink) }
        }
    }

    /// A gap between neighbours in different regions.
    fn borders(&self, scene: &mut Scene, region: &dyn Fn(Place) -> Region) {
        for place @ (column, row) in self.axes.places() {
            let rect = self.rect(place);
            let edges = [
                ((column + 1, row), Rect { left: rect.right, ..rect }),
                ((column, row + 1), Rect { bottom: rect.top, ..rect }),
            ];
            for (neighbour, edge) in edges {
                if self.axes.holds(neighbour) && region(neighbour) != region(place) {
                    scene.fill(edge.grown(1.0, 1.0), scene.palette.cut);
                }
            }
        }
    }

    /// Writes a region's name between four of its tiles, as near its middle as they come.
    fn name(&self, scene: &mut Scene, named: Region, region: &dyn Fn(Place) -> Region) {
        let is_inside = |place: &Place| self.axes.holds(*place) && region(*place) == named;
        let own: Vec<Place> = self.axes.places().filter(is_inside).collect();
        let distance = |&(column, row): &Place| {
            let gap = |a: usize, b: usize| (2 * a + 1).abs_diff(2 * b).pow(2);
            own.iter().map(|other| gap(column, other.0) + gap(row, other.1)).sum::<usize>()
        };
        let is_corner = |&(column, row): &Place| {
            [(column + 1, row), (column, row + 1), (column + 1, row + 1)].iter().all(is_inside)
        };
        let Some(corner) = own.iter().copied().filter(is_corner).min_by_key(distance) else {
            return;
        };
        let palette = scene.palette;
        let colour = [palette.kept, palette.ink, palette.stage(Stage::Temperature)][named as usize];
        let (text, font) =
            (scene.words.of("region", named.name()), scene.font(palette.surface).bold());
        let spot = (self.rect(corner).right, self.rect(corner).top, Align::Centre);
        scene.fill(
            scene.box_of(&text, &font, spot).grown(font.size * 0.5, font.size * 0.25),
            colour,
        );
        scene.write(&text, font, spot);
    }
}
