//! The page down to its chart, in the app's own classes. `tests/first-picture.spec.js` holds it to
//! the words and places of the real one.

use crate::{BAR_SIZES, Size, WALL_SIZES};
use nucleus_analysis::Analysis;
use nucleus_sampling::Pick;
use nucleus_words::{Words, summary};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn paragraph(class: &str, text: &str) -> String {
    format!(r#"<p class="{class}">{}</p>"#, escaped(text))
}

fn plot(class: &str, sizes: &[Size]) -> String {
    let sizes: Vec<_> = sizes.iter().map(|(width, height)| format!("{width}x{height}")).collect();
    format!(
        r#"<div class="plot {class}" data-name="{class}" data-sizes="{}"></div>"#,
        sizes.join(" ")
    )
}

pub fn template(words: &Words, analysis: &Analysis, picks: &[Pick]) -> String {
    let t = |key: &str| escaped(words.get(key));
    let button = |class: &str, key: &str| format!(r#"<button class="{class}">{}</button>"#, t(key));
    let choices = |group: &str, names: &[&str]| -> String {
        let choice = |name: &&str| {
            format!(
                r#"<button aria-pressed="{}">{}</button>"#,
                *name == names[0],
                t(&format!("{group}.{name}"))
            )
        };
        names.iter().map(choice).collect()
    };
    let example = |name: &str, is_chosen: bool| {
        let [label, meaning] = ["example", "meaning"].map(|group| t(&format!("{group}.{name}")));
        format!(r#"<button title="{meaning}" aria-pressed="{is_chosen}">{label}</button>"#)
    };
    let picks = summary::picks(words, &analysis.source, picks);
    let parts = [
        &format!(r#"<template id="first-picture-{}"><div class="page">"#, t("language.code")),
        &format!(r#"<header><h1>{}</h1><div class="tabs">"#, t("app.name")),
        &choices("view", &["explore", "compare", "map", "generate", "lesson"]),
        r#"</div><div class="row tools">"#,
        &button("menu", "menu.open"),
        &button("primary", "share.open"),
        r#"</div></header><main class="whole"><div class="intro">"#,
        &paragraph("", words.get("intro.explore")),
        &button("link", "app.to_lesson"),
        r#"</div><div class="figure stack"><div class="row picker">"#,
        &example("peaked", false),
        &example("flat", true),
        &format!("<select><option>{}</option></select>", t("examples.more_short")),
        &button("", "own.open"),
        r#"</div><div class="source"><div class="prompt-line">"#,
        &paragraph("prompt", &analysis.source.prefix.whole()),
        &format!(r#"<div class="blank">{}</div>"#, paragraph("picked", &picks[0])),
        &button("again", "draws.again"),
        r#"</div><div class="other-draws">"#,
        &paragraph("hint", words.get("draws.more")),
        &picks[1..].iter().map(|word| paragraph("other", word)).collect::<String>(),
        "</div>",
        &paragraph("hint origin", &summary::provenance(words, &analysis.source)),
        r#"</div><div class="stage-area"><div class="card chart-card">"#,
        r#"<div class="chart-head"><div class="headline">"#,
        &paragraph("count", &summary::headline(words, analysis)),
        &paragraph("held", &summary::held(words, analysis)),
        r#"</div><div class="looks">"#,
        &choices("look", &["bars", "log", "wall"]),
        r#"</div></div><div class="pictures">"#,
        &plot("main-chart", BAR_SIZES),
        &plot("wall", WALL_SIZES),
        r#"</div></div><div class="sliders"><div class="slider">"#,
        &paragraph("hint", words.get("load.waiting")),
        "</div></div></div></div></main></div>",
        // The app would ask for it only once it has started.
        r#"<link rel="preload" href="examples/flat.preview" as="fetch" fetchpriority="low" crossorigin>"#,
        "</template>",
    ];
    parts.concat()
}
