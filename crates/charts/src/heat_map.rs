//! Kept tokens over temperature and one filter.

use super::palette::faded;
use super::{Align, Geometry, Rect, Scene};
use nucleus_analysis::grid::{Grid, Measure};
use nucleus_sampling::{Parameter, Settings, Stage};

/// Steps of the colour scale.
const BANDS: usize = 18;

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

/// The middle of the cell that holds `settings`.
pub fn point(grid: &Grid, plot: &Rect, settings: &Settings) -> (f64, f64) {
    let (column, row) = grid.locate(settings);
    let map = Map { grid, plot: *plot, most: 0 };
    (map.x(column as f64 + 0.5), map.y(row as f64 + 0.5))
}

/// The column and row under a pointer.
pub fn cell_at(grid: &Grid, plot: &Rect, (x, y): (f64, f64)) -> (usize, usize) {
    let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    (
        index((x - plot.left) / plot.width(), grid.temperatures.len()),
        index((plot.bottom - y) / plot.height(), grid.rows.len()),
    )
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
    let font = scene.font(scene.palette.stage(Stage::Temperature)).bold();
    let spot = (plot.x(0.5), plot.bottom + scene.row() * 2.0 - 2.0, Align::Centre);
    scene.label(scene.words.get("slider.temperature"), font, &[spot]);
}

/// `settings` is given for a file, where no DOM element marks the current point.
pub fn draw(scene: &mut Scene, grid: &Grid, settings: Option<&Settings>) -> Geometry {
    let (frame, row, words, axis) = (scene.frame, scene.row(), scene.words, grid.plan.axis);
    let font = scene.font(scene.palette.stage(axis)).bold();
    let left = frame.left + scene.width_of("0.0001", &font) + 8.0;
    let plot = Rect::new(left, frame.top + row * 1.6, frame.right - 12.0, frame.bottom - row * 5.6);
    let cells =
        (0..grid.temperatures.len()).filter_map(|column| grid.cell(column, grid.rows.len() - 1));
    let most =
        cells.map(|cell| cell.median.low).fold(grid.plan.vocabulary.min(10), usize::max).max(2);
    let map = Map { grid, plot, most };

    scene.title(&words.of("slider", Parameter::dial(axis).info().key), font, frame.top + row / 2.0);
    map.cells(scene);
    map.hatching(scene);
    map.axes(scene);
    map.regions(scene);
    if grid.plan.measure != Measure::Single {
        (0..7).for_each(|power| map.contour(scene, 10usize.pow(power)));
    }
    map.legend(scene);
    if let Some(settings) = settings {
        scene.dot(point(grid, &plot, settings), 8.0, scene.palette.surface);
        scene.dot(point(grid, &plot, settings), 5.5, scene.palette.ink);
    }
    Geometry { plot, ..Geometry::default() }
}

impl Map<'_> {
    fn x(&self, column: f64) -> f64 {
        self.plot.x(column / self.grid.temperatures.len() as f64)
    }

    fn y(&self, row: f64) -> f64 {
        self.plot.y(row / self.grid.rows.len() as f64)
    }

    fn level(&self, count: usize) -> f64 {
        (count as f64).ln() / (self.most as f64).ln()
    }

    fn shade(&self, column: usize, row: usize) -> Shade {
        let band = |level: f64| Shade::Band(((level * BANDS as f64) as usize).min(BANDS - 1));
        match self.grid.cell(column, row) {
            None => Shade::Refused,
            Some(cell) if self.grid.plan.measure == Measure::Single => band(1.0 - cell.single),
            Some(cell) if cell.median.high == 1 => Shade::Greedy,
            Some(cell) => band(self.level(cell.median.low)),
        }
    }

    fn cells(&self, scene: &mut Scene) {
        for column in 0..self.grid.temperatures.len() {
            let shades: Vec<Shade> =
                (0..self.grid.rows.len()).map(|row| self.shade(column, row)).collect();
            let mut row = 0.0;
            for run in shades.chunk_by(Shade::eq) {
                let (left, right) = (self.x(column as f64), self.x(column as f64 + 1.0));
                let rect = Rect::new(left, self.y(row + run.len() as f64), right, self.y(row));
                row += run.len() as f64;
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
        let plan = &self.grid.plan;
        let mut shown = plan.positions.iter().chain([plan.columns.distribution()]);
        plan.measure != Measure::Single && shown.any(|distribution| distribution.is_partial())
    }

    /// Diagonals across the cells whose count depends on unlisted tokens.
    fn hatching(&self, scene: &mut Scene) {
        if !self.may_be_undetermined() {
            return;
        }
        let plot = self.plot;
        let open = |point: &(f64, f64)| {
            let (column, row) = cell_at(self.grid, &plot, *point);
            self.grid.cell(column, row).is_some_and(|cell| cell.median.exact().is_none())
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
        let last = grid.temperatures.len() - 1;
        let hottest = grid.temperatures[last];
        temperature_axis(scene, &plot, hottest, &|value| {
            self.x(value / hottest * last as f64 + 0.5)
        });
        let round: &[f64] = match grid.plan.axis {
            Stage::TopK => &[1.0, 10.0, 100.0, 1e3, 1e4, 1e5, 5.0, 40.0],
            Stage::MinP | Stage::TopA | Stage::Epsilon | Stage::Eta => {
                &[1.0, 0.1, 0.01, 0.001, 0.0001, 0.5, 0.05, 0.2]
            }
            Stage::TopNSigma | Stage::Mirostat | Stage::Smoothing | Stage::DynamicTemperature => {
                &[10.0, 8.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.5, 0.1]
            }
            _ => &[1.0, 0.8, 0.6, 0.4, 0.2, 0.9],
        };
        let rows = (0..grid.rows.len())
            .filter(|&row| grid.rows.len() <= 20 || round.contains(&grid.rows[row]));
        for row in rows.rev() {
            let text = scene
                .words
                .setting(&Settings::OFF.dialled(grid.plan.axis, grid.rows[row]), grid.plan.axis);
            let y = self.y(row as f64 + 0.5);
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
                let (column, row) = cell_at(self.grid, &plot, point);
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
            let above = |row| grid.cell(column, row).is_some_and(|cell| cell.median.low > count);
            let row = (0..grid.rows.len()).find(|&row| above(row)).filter(|&row| row > 0)?;
            Some((self.x(column as f64 + 0.5), self.y(row as f64)))
        };
        let line: Vec<_> = (0..grid.temperatures.len()).filter_map(crossing).collect();
        if line.len() < 2 {
            return;
        }
        let (text, font) = (scene.words.count(count), scene.font(scene.palette.ink).bold());
        let along = [0.55, 0.7, 0.4, 0.85, 0.25, 0.1]
            .map(|share| line[(share * line.len() as f64) as usize]);
        let margin = font.size * 0.7;
        let spots = along.map(|(x, y)| {
            (x, y.clamp(self.plot.top + margin, self.plot.bottom - margin), Align::Centre)
        });
        let colour =
            if self.level(count) > 0.55 { scene.palette.surface } else { scene.palette.ink };
        scene.path(line, 1.0, faded(colour, 0.8));
        scene.label_on(Some(faded(scene.palette.surface, 0.9)), &text, font, &spots);
    }

    fn legend(&self, scene: &mut Scene) {
        let (words, row, plot) = (scene.words, scene.row(), self.plot);
        let measure = self.grid.plan.measure;
        let top = scene.frame.bottom - row * 2.05;
        let strip = Rect::new(plot.left, top, plot.right, top + row * 0.55);
        let key =
            ["map.legend_position", "map.legend_median", "map.legend_single"][measure as usize];
        let font = scene.font(scene.palette.muted);
        let hatched = if self.may_be_undetermined() { words.get("map.hatched") } else { "" };
        let title = scene.shorten(&[words.get(key), hatched].concat(), &font, plot.width());
        scene.label(&title, font, &[(plot.left, top - row * 0.55, Align::Left)]);
        for band in 0..BANDS {
            let [left, right] = [band, band + 1].map(|edge| strip.x(edge as f64 / BANDS as f64));
            scene.fill(
                Rect { left, right, ..strip },
                scene.palette.ramp(band as f64 / (BANDS - 1) as f64),
            );
        }
        if measure == Measure::Single {
            for share in [1.0, 0.5, 0.0] {
                scene.tick(&strip, strip.x(1.0 - share), &words.percent(share));
            }
        } else {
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
}
