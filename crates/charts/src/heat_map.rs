//! Kept tokens over temperature and one filter.

use super::palette::faded;
use super::{Align, Geometry, Rect, Scene};
use nucleus_analysis::map::{Axes, Grid, Place};
use nucleus_sampling::{Parameter, Settings, Stage};

/// Steps of the colour scale.
const BANDS: usize = 18;
/// As shares of the height: where the filter's values end, and where the band without it starts.
const ON_UP_TO: f64 = 0.915;
const OFF_FROM: f64 = 0.93;

#[derive(Clone, Copy, PartialEq)]
enum Shade {
    Refused,
    Greedy,
    Band(usize),
}

struct Map<'a> {
    grid: &'a Grid,
    plot: Rect,
    /// The count at the top of the colour scale.
    most: usize,
}

/// The share of the height at which a row starts and ends.
fn extent(axes: &Axes, row: usize) -> [f64; 2] {
    match axes.off_row() {
        off if row == off => [OFF_FROM, 1.0],
        off => [row, row + 1].map(|edge| edge as f64 / off as f64 * ON_UP_TO),
    }
}

fn middle(axes: &Axes, plot: &Rect, (column, row): Place) -> (f64, f64) {
    let [start, end] = extent(axes, row);
    (plot.x((column as f64 + 0.5) / axes.temperatures.len() as f64), plot.y(start.midpoint(end)))
}

/// The middle of the cell that holds `settings`.
pub fn point(axes: &Axes, plot: &Rect, settings: &Settings) -> (f64, f64) {
    middle(axes, plot, axes.locate(settings))
}

/// The cell under a pointer.
pub fn place_at(axes: &Axes, plot: &Rect, (x, y): (f64, f64)) -> Place {
    let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    let row = match (plot.bottom - y) / plot.height() {
        OFF_FROM.. => axes.off_row(),
        height => index(height / ON_UP_TO, axes.off_row()),
    };
    (index((x - plot.left) / plot.width(), axes.temperatures.len()), row)
}

pub(super) fn temperature_axis(
    scene: &mut Scene,
    plot: &Rect,
    hottest: f64,
    x: &dyn Fn(f64) -> f64,
) {
    for temperature in (0..=(hottest * 2.0) as u8).map(|halves| f64::from(halves) / 2.0) {
        scene.tick(plot, x(temperature), &scene.words.decimal(temperature));
    }
    temperature_title(scene, plot);
}

pub(super) fn temperature_title(scene: &mut Scene, plot: &Rect) {
    let font = scene.font(scene.palette.stage(Stage::Temperature)).bold();
    let spot = (plot.x(0.5), plot.bottom + scene.row() * 2.0 - 2.0, Align::Centre);
    scene.label(scene.words.get("slider.temperature"), font, &[spot]);
}

/// `settings` is given for a file, where no DOM element marks the current point.
pub fn draw(scene: &mut Scene, grid: &Grid, settings: Option<&Settings>) -> Geometry {
    let (frame, row, words, axis) = (scene.frame, scene.row(), scene.words, grid.plan.filter);
    let font = scene.font(scene.palette.stage(axis)).bold();
    let left = frame.left + scene.width_of("0.0001", &font) + 8.0;
    let plot = Rect::new(left, frame.top + row * 1.6, frame.right - 12.0, frame.bottom - row * 5.6);
    // A sampler that replaces the others can keep more than they do while it is off.
    let top_rows = |column| [0, 1].map(|down| grid.cell((column, grid.axes.off_row() - down)));
    let cells = (0..grid.axes.temperatures.len()).flat_map(top_rows).flatten();
    let most = cells.map(|cell| cell.low).fold(grid.plan.vocabulary.min(10), usize::max).max(2);
    let map = Map { grid, plot, most };

    scene.title(&words.of("slider", Parameter::dial(axis).info().key), font, frame.top + row / 2.0);
    map.cells(scene);
    map.hatching(scene);
    map.axes(scene);
    map.regions(scene);
    (0..7).for_each(|power| map.contour(scene, 10usize.pow(power)));
    map.legend(scene);
    if let Some(settings) = settings {
        scene.dot(point(&grid.axes, &plot, settings), 8.0, scene.palette.surface);
        scene.dot(point(&grid.axes, &plot, settings), 5.5, scene.palette.ink);
    }
    Geometry { plot, ..Geometry::default() }
}

impl Map<'_> {
    fn x(&self, column: f64) -> f64 {
        self.plot.x(column / self.grid.axes.temperatures.len() as f64)
    }

    fn level(&self, count: usize) -> f64 {
        (count as f64).ln() / (self.most as f64).ln()
    }

    fn shade(&self, column: usize, row: usize) -> Shade {
        let band = |level: f64| Shade::Band(((level * BANDS as f64) as usize).min(BANDS - 1));
        match self.grid.cell((column, row)) {
            None => Shade::Refused,
            Some(cell) if cell.high == 1 => Shade::Greedy,
            Some(cell) => band(self.level(cell.low)),
        }
    }

    fn cells(&self, scene: &mut Scene) {
        for column in 0..self.grid.axes.temperatures.len() {
            let shades: Vec<Shade> =
                (0..self.grid.axes.rows.len()).map(|row| self.shade(column, row)).collect();
            let (on, off) = shades.split_at(self.grid.axes.off_row());
            let mut row = 0;
            for run in on.chunk_by(Shade::eq).chain([off]) {
                let (left, right) = (self.x(column as f64), self.x(column as f64 + 1.0));
                let [start, _] = extent(&self.grid.axes, row);
                row += run.len();
                let [_, end] = extent(&self.grid.axes, row - 1);
                let rect = Rect::new(left, self.plot.y(end), right, self.plot.y(start));
                match run[0] {
                    Shade::Refused => {}
                    Shade::Greedy => scene.fill(rect, scene.palette.line),
                    Shade::Band(band) => {
                        scene.fill(rect, scene.palette.ramp(band as f64 / (BANDS - 1) as f64));
                    }
                }
            }
        }
    }

    fn may_be_undetermined(&self) -> bool {
        self.grid.plan.columns.distribution().is_partial()
    }

    /// Diagonals across the cells whose count depends on unlisted tokens.
    fn hatching(&self, scene: &mut Scene) {
        if !self.may_be_undetermined() {
            return;
        }
        let plot = self.plot;
        let open = |point: &(f64, f64)| {
            let (column, row) = place_at(&self.grid.axes, &plot, *point);
            self.grid.cell((column, row)).is_some_and(|cell| cell.exact().is_none())
        };
        for reach in (0..(plot.width() + plot.height()) as usize).step_by(9) {
            let points = (0..=reach)
                .step_by(2)
                .map(|x| (plot.left + x as f64, plot.top + (reach - x) as f64));
            let points: Vec<_> =
                points.filter(|&(x, y)| x <= plot.right && y <= plot.bottom).collect();
            for run in points.split(|point| !open(point)).filter(|run| run.len() > 1) {
                scene.path(vec![run[0], run[run.len() - 1]], 1.0, faded(scene.palette.ink, 0.45));
            }
        }
    }

    fn axes(&self, scene: &mut Scene) {
        let (grid, plot) = (self.grid, self.plot);
        let last = grid.axes.temperatures.len() - 1;
        let hottest = grid.axes.temperatures[last];
        temperature_axis(scene, &plot, hottest, &|value| {
            self.x(value / hottest * last as f64 + 0.5)
        });
        let axes = &grid.axes;
        let round: &[f64] = match axes.filter {
            Stage::TopK => &[1.0, 10.0, 100.0, 1e3, 1e4, 1e5, 5.0, 40.0],
            Stage::MinP | Stage::TopA | Stage::Epsilon | Stage::Eta => {
                &[1.0, 0.1, 0.01, 0.001, 0.0001, 0.5, 0.05, 0.2]
            }
            Stage::TopNSigma | Stage::Mirostat | Stage::Smoothing | Stage::DynamicTemperature => {
                &[10.0, 8.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.5, 0.1]
            }
            _ => &[1.0, 0.99, 0.9, 0.8, 0.6, 0.4, 0.2, 0.95],
        };
        let is_named = |&row: &usize| {
            row == axes.off_row() || axes.rows.len() <= 20 || round.contains(&axes.rows[row])
        };
        for row in (0..axes.rows.len()).rev().filter(is_named) {
            let text = scene.words.setting(&axes.settings(&Settings::OFF, (0, row)), axes.filter);
            let (_, y) = middle(axes, &plot, (0, row));
            if scene
                .label(
                    &text,
                    scene.font(scene.palette.muted),
                    &[(plot.left - 7.0, y, Align::Right)],
                )
                .is_some()
            {
                scene.horizontal_line(plot.left - 4.0, plot.left, y, 1.0, scene.palette.cut);
            }
        }
    }

    /// Names the one-token region and the refused one, wherever the name fits inside.
    fn regions(&self, scene: &mut Scene) {
        let (font, plot) = (scene.font(scene.palette.ink), self.plot);
        for (shade, key) in [(Shade::Greedy, "map.greedy"), (Shade::Refused, "map.refused")] {
            let text = scene.words.get(key);
            let has_shade = |point| {
                let (column, row) = place_at(&self.grid.axes, &plot, point);
                self.shade(column, row) == shade
            };
            let spots = (0..200).map(|n| {
                (
                    plot.x(f64::from(n % 20) / 20.0) + 5.0,
                    plot.y(f64::from(n / 20) / 10.0) - font.size,
                    Align::Left,
                )
            });
            let inside = spots.filter(|&spot| {
                let rect = scene.box_of(text, &font, spot);
                plot.holds(&rect)
                    && has_shade((rect.left, rect.top))
                    && has_shade((rect.right, rect.top))
            });
            let inside: Vec<_> = inside.collect();
            scene.label(text, font, &inside);
        }
    }

    /// The line above which more than `count` tokens are kept.
    fn contour(&self, scene: &mut Scene, count: usize) {
        let grid = self.grid;
        let crossing = |column: usize| {
            let above = |row| grid.cell((column, row)).is_some_and(|cell| cell.low > count);
            let row = (0..grid.axes.off_row()).find(|&row| above(row)).filter(|&row| row > 0)?;
            Some((self.x(column as f64 + 0.5), self.plot.y(extent(&grid.axes, row)[0])))
        };
        let line: Vec<_> = (0..grid.axes.temperatures.len()).filter_map(crossing).collect();
        if line.len() < 2 {
            return;
        }
        let (text, font) = (scene.words.count(count), scene.font(scene.palette.ink).bold());
        let along = [0.55, 0.7, 0.4, 0.85, 0.25, 0.1]
            .map(|share| line[(share * line.len() as f64) as usize]);
        let margin = font.size * 0.7;
        let spots = along.map(|(x, y)| {
            (x, y.max(self.plot.top + margin).min(self.plot.bottom - margin), Align::Centre)
        });
        let colour =
            if self.level(count) > 0.55 { scene.palette.surface } else { scene.palette.ink };
        scene.path(line, 1.0, faded(colour, 0.8));
        scene.label_on(Some(faded(scene.palette.surface, 0.9)), &text, font, &spots);
    }

    fn legend(&self, scene: &mut Scene) {
        let (words, row, plot) = (scene.words, scene.row(), self.plot);
        let top = scene.frame.bottom - row * 2.05;
        let strip = Rect::new(plot.left, top, plot.right, top + row * 0.55);
        let font = scene.font(scene.palette.muted);
        let hatched = if self.may_be_undetermined() { words.get("map.hatched") } else { "" };
        let title = scene.shorten(
            &[words.get("map.legend_position"), hatched].concat(),
            &font,
            plot.width(),
        );
        scene.label(&title, font, &[(plot.left, top - row * 0.55, Align::Left)]);
        for band in 0..BANDS {
            let [left, right] = [band, band + 1].map(|edge| strip.x(edge as f64 / BANDS as f64));
            scene.fill(
                Rect { left, right, ..strip },
                scene.palette.ramp(band as f64 / (BANDS - 1) as f64),
            );
        }
        scene.fill(Rect { right: strip.left + 8.0, ..strip }, scene.palette.line);
        for count in (0..7)
            .map(|power| 10usize.pow(power))
            .filter(|&count| count < self.most)
            .chain([self.most])
        {
            scene.tick(&strip, strip.x(self.level(count)), &words.count(count));
        }
    }
}
