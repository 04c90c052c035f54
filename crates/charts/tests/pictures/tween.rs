use crate::support::*;
use nucleus_charts::{Mark, Part, tween};
use nucleus_words::fixtures::analysis;

#[test]
fn bars_and_the_cut_glide_and_old_words_leave_before_new_ones_come() {
    let [from, to] = ["peaked", "flat"].map(|name| {
        let analysis = analysis(source(name), &USUAL);
        Picture::chart(&ENGLISH, &analysis, (640.0, 430.0), style(&analysis))
    });
    let at = |progress| Picture {
        marks: tween(&from.marks, &to.marks, progress),
        geometry: to.geometry.clone(),
    };
    let frames = [0.0, 0.1, 0.3, 0.6, 1.0].map(at);
    let cut = frames.each_ref().map(|frame| frame.block(Part::Cut(0)).unwrap().left);
    let second = frames.each_ref().map(|frame| frame.block(Part::Token(1)).unwrap().height());
    assert!(cut.is_sorted_by(|a, b| a < b) && second.is_sorted_by(|a, b| a < b));
    assert_eq!(frames[0].block(Part::Token(1)), from.block(Part::Token(1)));
    assert_eq!(frames[4].marks, to.marks);

    let is_title =
        |mark: &&Mark| matches!(mark, Mark::Label(text, ..) if text.starts_with("Probability"));
    let title = to.marks.iter().find(is_title).unwrap();
    for frame in &frames {
        assert!(frame.says("Paris") != frame.says("woman") && frame.marks.contains(title));
    }
}
