//! Where an author gives a figure their own words, presets, height and id.

use super::parts::{slots, stages};
use crate::prelude::*;
use crate::state::link::{Example, Key, Params, keys, named_list, same_name};
use crate::views::settings::expected;
use crate::views::widgets::{
    Button, Field, Group, Paragraph, action, callback, flag, list, memo, say, t, text, when,
};
use nucleus_sampling::Parameter;
use std::ops::RangeInclusive;

const HEIGHTS: RangeInclusive<u32> = 250..=3000;

/// What a snippet holds besides keys.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// The height to fit, in pixels.
    pub height: RwSignal<Option<u32>>,
    pub id: RwSignal<String>,
}

/// Gives `name` this text in an author's list; an empty text takes it out.
fn put(params: Params, list: Key<String>, name: &str, text: &str) {
    let mut items = named_list::parse(&params.get(list));
    items.retain(|item| !same_name(&item.0, name));
    items.extend((!text.trim().is_empty()).then(|| (name.into(), text.trim().into())));
    params.set(list, named_list::print(&items));
}

fn line(name: &'static str, value: Signal<String>, on_commit: Callback<String>) -> AnyView {
    view! {
        <label class="row author-row"><span>{t(name)}</span><Field name=t(name) value on_commit /></label>
    }
    .into_any()
}

fn key_line(params: Params, name: &'static str, key: Key<String>) -> AnyView {
    line(name, text(move || params.get(key)), callback(move |typed| params.set(key, typed)))
}

/// One slider's name, hint and range.
fn slider_row(params: Params, parameter: Parameter) -> AnyView {
    let (slider, scale) = (parameter.info().key, parameter.info().scale);
    let name = say(move |words| words.of("slider", slider));
    let named = move |key: &'static str| say(move |words| words.say(key, &[("name", &name.get())]));
    let wording = move |key, list, placeholder: Signal<String>| {
        let value = text(move || params.authored(list, slider).unwrap_or_default());
        let on_commit = callback(move |typed: String| put(params, list, slider, &typed));
        view! { <Field name=named(key) value on_commit placeholder /> }.into_any()
    };
    let ends = RwSignal::new(params.range(slider).map_or_else(Default::default, |range| {
        [range.least, range.most].map(|end| end.to_string())
    }));
    let range = text(move || {
        let end =
            |given: &str, own: f64| if given.is_empty() { own.to_string() } else { given.into() };
        match &*ends.read() {
            [least, most] if least.is_empty() && most.is_empty() => String::new(),
            [least, most] => [end(least, scale.least), end(most, scale.most)].join(" to "),
        }
    });
    let invalid = flag(move || {
        !range.read().is_empty() && keys::slider_range(slider, &range.read()).is_none()
    });
    let end = move |key, index: usize, own: f64| {
        let on_commit = callback(move |typed: String| {
            ends.write()[index] = typed.trim().into();
            if !invalid.get() {
                put(params, keys::RANGES, slider, &range.get());
            }
        });
        let (value, placeholder) =
            (text(move || ends.read()[index].clone()), say(move |words| words.value(&scale, own)));
        view! { <Field name=named(key) value on_commit placeholder invalid mode="decimal" /> }
            .into_any()
    };
    let error = say(move |words| match (invalid.get(), keys::AnyKey::named(slider)) {
        (true, Some(key)) => words.say("author.bad_range", &[]) + &expected(words, key),
        _ => String::new(),
    });
    view! {
        <Paragraph text=name class="author-name" />
        {wording("author.label", keys::LABELS, name)}
        {wording("author.hint", keys::HINTS, say(move |words| words.of("hint", slider)))}
        {end("author.least", 0, scale.least)}
        {end("author.most", 1, scale.most)}
        <Paragraph text=error class="error" role="alert" />
    }
    .into_any()
}

/// Every setting that the figure could have changed, as `temperature=1&top_p=0.9`.
fn settings_now(params: Params) -> String {
    let parameters: Vec<_> = stages(params).into_iter().flat_map(Parameter::of).collect();
    let keys =
        slots(params).iter().flat_map(|slot| parameters.iter().map(|&own| slot.key(own).any()));
    keys.map(|key| [key.name(), params.printed(key)].join("=")).collect::<Vec<_>>().join("&")
}

#[component]
fn PresetForm(params: Params) -> impl IntoView {
    let (name, presets) = (
        RwSignal::<String>::default(),
        memo(move || named_list::parse(&params.get(keys::PRESETS))),
    );
    let add = action(move || {
        // A colon would end the name.
        let label = name.get().replace(':', "");
        if !label.trim().is_empty() {
            put(params, keys::PRESETS, label.trim(), &settings_now(params));
            name.set(String::new());
        }
    });
    let remove = move |index: usize| {
        let name = move || presets.read().get(index).cloned().unwrap_or_default().0;
        let label = say(move |words| words.say("author.remove_preset", &[("name", &name())]));
        let on_press = action(move || put(params, keys::PRESETS, &name(), ""));
        view! { <Button label class="quiet" on_press /> }.into_any()
    };
    view! {
        <Paragraph text=t("author.preset_how") class="hint" />
        <Group class="row">
            {line("author.preset", text(move || name.get()), callback(move |typed| name.set(typed)))}
            <Button label=t("author.add_preset") on_press=add />
            {list(move || presets.read().len(), remove)}
        </Group>
    }
}

#[component]
fn FrameForm(params: Params, frame: Frame, is_element: Signal<bool>) -> impl IntoView {
    let typed = RwSignal::new(frame.height.get().map(|own| own.to_string()).unwrap_or_default());
    let on_height = callback(move |height: String| {
        frame.height.set(height.trim().parse().ok().filter(|height| HEIGHTS.contains(height)));
        typed.set(height.trim().into());
    });
    let error = say(move |words| {
        if typed.read().is_empty() || frame.height.get().is_some() {
            return String::new();
        }
        let [least, most] = [HEIGHTS.start(), HEIGHTS.end()].map(u32::to_string);
        words.say("author.bad_height", &[("least", &least), ("most", &most)])
    });
    let id = move || {
        let on_commit = callback(move |id: String| {
            let words =
                id.split(|own: char| !own.is_alphanumeric()).filter(|word| !word.is_empty());
            frame.id.set(words.collect::<Vec<_>>().join("-"));
        });
        let has_id = move || !frame.id.read().is_empty();
        let how = say(move |words| {
            words.say(if has_id() { "author.prose_link" } else { "author.id_how" }, &[])
        });
        let link = text(move || match has_id() {
            true => format!("#{}?{}", frame.id.get(), settings_now(params)),
            false => String::new(),
        });
        view! {
            {line("author.id", text(move || frame.id.get()), on_commit)}
            <Paragraph text=how class="hint" />
            <Paragraph text=link class="code prose-link" />
        }
        .into_any()
    };
    view! {
        {line("author.height", text(move || typed.get()), on_height)}
        <Paragraph text=error class="error" role="alert" />
        {when(move || is_element.get() && !slots(params).is_empty(), id)}
    }
}

#[component]
pub fn AuthorForm(params: Params, frame: Frame, is_element: Signal<bool>) -> impl IntoView {
    let prompt = move || key_line(params, "author.prompt", keys::PROMPT);
    let sampler = move |stage| {
        let rows = move || {
            Parameter::of(stage).map(|own| slider_row(params, own)).collect::<Vec<_>>().into_any()
        };
        when(move || params.get(keys::CONTROLS).has(stage), rows)
    };
    let samplers: Vec<_> = stages(params).into_iter().map(sampler).collect();
    view! {
        <Group class="stack">
            {when(move || params.get(keys::EXAMPLE) == Example::Own, prompt)}
            {key_line(params, "author.caption", keys::CAPTION)}
            {when(move || !slots(params).is_empty(), move || view! { <Paragraph text=t("author.sliders") class="hint" /> }.into_any())}
            <Group class="authoring">{samplers}</Group>
            {when(move || !slots(params).is_empty(), move || view! { <PresetForm params /> }.into_any())}
            <FrameForm params frame is_element />
        </Group>
    }
}
