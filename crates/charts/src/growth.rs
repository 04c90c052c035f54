//! Kept tokens against temperature, for top-p, min-p and top-k each on its own.

use super::heat_map::temperature_axis;
use super::log_axis::LogAxis;
use super::palette::faded;
use super::{Align, Scene};
use nucleus_analysis::map::Grid;
use nucleus_sampling::{Settings, Stage};
use nucleus_words::summary;

pub fn draw(scene: &mut Scene, grid: &Grid, settings: &Settings) {
    let (words, plan, row) = (scene.words, &grid.plan, scene.row());
    let axis = LogAxis::draw(scene, words.get("growth.title"), plan.vocabulary, 2.0);
    let plot = axis.plot;
    let hottest = grid.axes.temperatures[grid.axes.temperatures.len() - 1];
    let x = |temperature: f64| plot.x(temperature / hottest);
    temperature_axis(scene, &plot, hottest, &x);
    let now = x(settings.temperature);
    scene.vertical_line(
        now,
        plot.top,
        plot.bottom,
        1.5,
        faded(scene.palette.stage(Stage::Temperature), 0.7),
    );

    let filters =
        [Stage::TopP, Stage::MinP, Stage::TopK].map(|filter| (filter, settings.only(filter)));
    for (filter, settings) in &filters {
        let colour = scene.palette.stage(*filter);
        let curve = plan.columns.curve(&plan.engine, settings);
        // Where only a lower bound is known, the line is thin.
        for run in curve.chunk_by(|a, b| a.1.exact().is_some() == b.1.exact().is_some()) {
            let points =
                run.iter().map(|&(temperature, size)| (x(temperature), axis.y(size.low))).collect();
            scene.path(points, if run[0].1.exact().is_some() { 2.5 } else { 1.0 }, colour);
        }
    }
    for (filter, settings) in &filters {
        let Ok(outcome) = plan.columns.distribution().apply(&plan.engine, settings) else {
            continue;
        };
        let (colour, y) = (scene.palette.stage(*filter), axis.y(outcome.size().low));
        scene.dot((now, y), 4.0, colour);
        let name = summary::stage(words, *filter);
        let text =
            format!("{name} {}: {}", words.setting(settings, *filter), words.size(outcome.size()));
        let sides = [(now - 8.0, Align::Right), (now + 8.0, Align::Left)];
        let lifts = [-0.7, 0.7, -1.9, 1.9, -3.1, 3.1];
        let spots: Vec<_> = (lifts
            .iter()
            .flat_map(|lift| sides.map(|(x, align)| (x, y + lift * row, align))))
        .filter(|&spot| plot.holds(&scene.box_of(&text, &scene.font(colour).bold(), spot)))
        .chain([0.5, 1.7, 2.9].map(|rows| (plot.left + 4.0, plot.top + rows * row, Align::Left)))
        .collect();
        scene.label_on(
            Some(faded(scene.palette.surface, 0.85)),
            &text,
            scene.font(colour).bold(),
            &spots,
        );
    }
}
