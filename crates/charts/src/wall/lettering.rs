//! The word on each brick that has room for it, and the probability under it.

use crate::bricks::Bricks;
use crate::looks::Looks;
use crate::mark::Spot;
use crate::{Align, Font, Scene};
use nucleus_analysis::Analysis;

/// Few, because each change of font slows a canvas.
const SIZES: [f64; 4] = [38.0, 22.0, 15.0, LEAST];
const LEAST: f64 = 11.0;

pub struct Text {
    pub rank: usize,
    pub text: String,
    pub font: Font,
    pub spot: Spot,
}

/// A brick's word comes before its probability.
pub fn lay_out(scene: &Scene, bricks: &Bricks, looks: &Looks, analysis: &Analysis) -> Vec<Text> {
    let roomy = |&rank: &usize| bricks.visible[rank].height() >= LEAST + 1.5;
    let ranks: Vec<_> = (0..bricks.visible.len()).filter(roomy).collect();
    let (mut texts, mut largest) = (Vec::new(), f64::MAX);
    for (&rank, word) in ranks.iter().zip(analysis.source.labels(&ranks)) {
        let brick = bricks.visible[rank];
        let small = Font { size: LEAST, bold: false, colour: looks.at(rank).ink(&scene.palette) };
        let (room, width) = (brick.width() - 4.0, scene.width_of(&word, &small));
        // The stump of a word says nothing.
        if width > room && room < LEAST * 4.0 {
            continue;
        }
        // A less likely token never has a larger size to choose from.
        let suits = |&size: &f64| {
            size * 1.5 + 16.0 <= brick.height() && size * 3.4 <= room && size <= largest
        };
        largest = SIZES.into_iter().find(suits).unwrap_or(LEAST);
        let fits = |&size: &f64| size <= largest && size * (width / LEAST + 0.3) <= room;
        let font = Font { size: SIZES.into_iter().find(fits).unwrap_or(LEAST), ..small };
        let under = Font { size: if font.size > SIZES[1] { SIZES[1] } else { LEAST }, ..small };
        let value = (brick.height() >= font.size + under.size + 11.0)
            .then(|| scene.words.share(analysis.before(rank..rank + 1)))
            .filter(|value| scene.width_of(value, &under) <= room);
        let (x, y) = (brick.x(0.5) - 0.5, brick.y(0.5) - 0.5);
        let lift = if value.is_some() { under.size / 2.0 + 2.0 } else { 0.0 };
        let text = scene.shorten(&word, &font, room);
        texts.push(Text { rank, text, font, spot: (x, y - lift, Align::Centre) });
        let spot = (x, y + font.size / 2.0 + 3.0, Align::Centre);
        texts.extend(value.map(|text| Text { rank, text, font: under, spot }));
    }
    texts
}

pub fn write(scene: &mut Scene, texts: &[Text]) {
    for Text { text, font, spot, .. } in texts {
        if scene.has_room(&scene.box_of(text, font, *spot).grown(-1.0, -1.0), false) {
            scene.write(text, *font, *spot);
        }
    }
}
