//! The line at the cut, and beside it what is kept, what is cut and which filter decided.

use super::layout::Layout;
use crate::mark::{Spot, box_at};
use crate::palette::faded;
use crate::{Align, Font, Part, Rect, Scene};
use nucleus_sampling::{Fate, Size, Stage};
use nucleus_words::summary;

/// The space between the line and a note.
const GAP: f64 = 7.0;

/// Lines of text that stay together.
type Note = Vec<(String, Font)>;

/// The filter that cut the likeliest tokens, if one did.
fn head_cutter(layout: &Layout) -> Option<Stage> {
    let outcome = &layout.analysis.outcome;
    match outcome.fate(outcome.band().start.low.checked_sub(1)?) {
        Fate::Cut(stage) => Some(stage),
        _ => None,
    }
}

/// The filter that ended the kept tokens, if one did.
fn end_cutter(layout: &Layout) -> Option<Stage> {
    let outcome = &layout.analysis.outcome;
    match outcome.band().end.exact().map(|end| outcome.fate(end)) {
        Some(Fate::Cut(stage)) => Some(stage),
        Some(_) => None,
        None => outcome.deciding_stage(),
    }
}

pub fn lines(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, sums, bars, ranks, title_y, .. } = layout;
    let (band, half_row) = (analysis.outcome.band(), scene.row() / 2.0);
    let edges = [(end_cutter(layout), band.end.low), (head_cutter(layout), band.start.low)];
    for (index, (stage, count)) in edges.into_iter().enumerate() {
        let Some(stage) = stage else { continue };
        let x = ranks.x(count);
        let line = |top, bottom| Rect::new(x - 1.0, top, x + 1.0, bottom);
        // It passes behind the lower panel's title.
        let gap = line(title_y - half_row, title_y + half_row);
        let gap = if scene.has_room(&gap, true) { line(gap.top, gap.top) } else { gap };
        let stretches = [line(gap.bottom, bars.bottom + 4.0), line(sums.top, gap.top)];
        for (stretch, rect) in
            stretches.into_iter().enumerate().filter(|line| line.1.height() > 0.0)
        {
            scene.block(Part::Cut(index * 2 + stretch), rect, scene.palette.stage(stage));
            scene.reserve(rect);
        }
    }
}

/// Names the filter that made the line after `count` ranks.
fn tag(scene: &mut Scene, layout: &Layout, stage: Stage, count: Size) {
    let Layout { sums, bars, title_y, .. } = layout;
    let (row, x) = (scene.row(), layout.ranks.x(count.low));
    let (font, name) =
        (scene.font(scene.palette.stage(stage)).bold(), summary::stage(scene.words, stage));
    let key = if count.exact().is_some() { "chart.cuts" } else { "chart.cuts_later" };
    let mut spots = Vec::new();
    for y in [*title_y, bars.top - row * 0.5, sums.bottom - row * 0.6, bars.top + row * 0.5] {
        spots.extend([(x + GAP, y, Align::Left), (x - GAP, y, Align::Right)]);
    }
    let text = scene.words.say(key, &[("stage", &name)]);
    if scene.label(&text, font, &spots).is_none() && scene.label(&name, font, &spots).is_none() {
        scene.label_over_marks(&name, font, &spots);
    }
}

pub fn notes(scene: &mut Scene, layout: &Layout) {
    let Layout { analysis, bars, ranks, .. } = layout;
    let (words, outcome, band) = (scene.words, &analysis.outcome, analysis.outcome.band());
    let (blue, grey) = (scene.font(scene.palette.kept), scene.font(scene.palette.muted));
    let cut_count =
        |count: usize| (words.say("chart.cut", &[("n", &words.count(count))]), grey.bold());
    let word = |scene: &Scene, key, rank, font| {
        let token = scene.shorten(layout.label(rank)?, &font, bars.width() * 0.3);
        band.end.exact().map(|_| (words.say(key, &[("token", &token)]), font))
    };

    let mut kept =
        vec![(words.say("chart.kept", &[("n", &words.size(outcome.size()))]), blue.bold())];
    let end = band.end.low;
    if let Some(stage) = end_cutter(layout) {
        let rest = || (words.get("chart.rest_cut").into(), grey.bold());
        let count = outcome.size_before().exact().map(|all| cut_count(all - end));
        let mut cut = Vec::from_iter(band.end.exact().map(|_| count.unwrap_or_else(rest)));
        kept.extend(word(scene, "chart.last", end - 1, blue));
        cut.extend(word(scene, "chart.first", end, grey));
        tag(scene, layout, stage, band.end);
        place(scene, layout, ranks.x(end), kept, cut);
    } else {
        let is_whole = outcome.toss().is_none() && !analysis.source.has_masked();
        if outcome.deciding_stage().is_none() && is_whole {
            kept.push((words.get("chart.all_kept").into(), blue));
        }
        place(scene, layout, bars.right + GAP, kept, vec![]);
    }
    if let Some(stage) = head_cutter(layout) {
        if end_cutter(layout) != Some(stage) {
            tag(scene, layout, stage, band.start);
        }
        place(scene, layout, ranks.x(band.start.low), vec![cut_count(band.start.low)], vec![]);
    }
    if let Some(text) = summary::penalised(words, &analysis.source, "chart") {
        let note = vec![(text, scene.font(scene.palette.penalty).bold())];
        place(scene, layout, bars.right + GAP, note, vec![]);
    }
}

fn in_one_line(note: &Note) -> Note {
    let texts: Vec<_> = note.iter().map(|line| &*line.0).collect();
    Vec::from_iter(note.last().map(|line| (texts.join(", "), line.1)))
}

/// Writes a note on each side of `x`. Where one side lacks the room, both go on the other, and an
/// arrow points across the line. Rather than cover bars, it says less: in the end, only the two words.
fn place(scene: &mut Scene, layout: &Layout, x: f64, before: Note, after: Note) {
    let (Layout { sums, bars, .. }, pitch) = (layout, scene.row() - 1.0);
    let (left, right) = ((x - GAP, Align::Right), (x + GAP, Align::Left));
    let on_right = |before: &Note, after: &Note| {
        let mut note = [&before[..], after].concat();
        note[0].0.insert_str(0, "← ");
        vec![(note, right)]
    };
    let on_left = |before: &Note, after: &Note| {
        let mut note = [&before[..], after].concat();
        note.iter_mut().skip(before.len()).take(1).for_each(|line| line.0.push_str(" →"));
        vec![(note, left)]
    };
    let last_line = |note: &Note| Note::from_iter(note.last().cloned());
    let quoted = |note: &Note| {
        let from_quote = |text: &str| text[text.find('“').unwrap_or(0)..].to_owned();
        Note::from_iter(note.last().map(|(text, font)| (from_quote(text), *font)))
    };
    let mut arrangements = Vec::new();
    for shorten in [&Note::clone as &dyn Fn(&Note) -> Note, &in_one_line, &last_line, &quoted] {
        let (before, after) = (shorten(&before), shorten(&after));
        arrangements.push(vec![(before.clone(), left), (after.clone(), right)]);
        arrangements.extend([on_right(&before, &after), on_left(&before, &after)]);
    }
    let shortest = arrangements.len() - 3;
    let in_corner = [quoted(&before), quoted(&after)].concat();
    arrangements.push(vec![(in_corner, (scene.frame.right - 1.0, Align::Right))]);
    let mut tops: Vec<_> =
        (0..8).map(|step| bars.top + 2.0 + pitch * f64::from(step) * 0.6).collect();
    tops.extend([0.3, 0.6, 0.9].map(|lift| bars.top - pitch * lift));
    tops.extend(layout.has_sums().then_some(sums.bottom - pitch * 2.0));
    let size = |scene: &Scene, note: &Note| {
        let widths = note.iter().map(|(text, font)| scene.width_of(text, font));
        (widths.fold(0.0, f64::max), pitch * note.len() as f64 - 2.0)
    };
    for (over_marks, tried) in
        [(false, &arrangements[..shortest + 3]), (true, &arrangements[shortest..])]
    {
        for notes in tried {
            let notes = notes.iter().filter(|note| !note.0.is_empty());
            let sizes: Vec<_> =
                notes.clone().map(|(note, side)| (size(scene, note), *side)).collect();
            let boxes = |top: f64| {
                sizes
                    .iter()
                    .map(move |&(size, (x, align))| box_at(size, (x, top + size.1 / 2.0, align)))
            };
            let fits = |rect: Rect| rect.bottom < bars.bottom && scene.has_room(&rect, over_marks);
            let Some(&top) = tops.iter().find(|&&top| boxes(top).all(fits)) else { continue };
            for ((note, (x, align)), rect) in notes.zip(boxes(top)) {
                scene.fill(rect.grown(3.0, 1.0), faded(scene.palette.surface, 0.92));
                for (line, (text, font)) in note.iter().enumerate() {
                    let spot: Spot = (*x, top + pitch * (line as f64 + 0.5) - 1.0, *align);
                    scene.write(text, *font, spot);
                }
            }
            return;
        }
    }
}
