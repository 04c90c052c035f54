//! Reactive text, conditions and lists.

use crate::closure::Computation;
use crate::prelude::*;
use crate::state::{Language, memo, on_removal};
use leptos::either::Either;
use nucleus_words::Words;
use std::sync::Mutex;

/// Something to show, worked out in the current language.
pub type Worded<T> = Box<dyn Fn(&Words) -> T + Send + Sync>;

/// What Leptos itself can render.
#[inline(never)]
fn signal<T: PartialEq + Send + Sync + 'static>(value: Computation<T>) -> Signal<T> {
    leptos::prelude::Memo::new(move |_| value.compute()).into()
}

pub fn text(compute: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
    signal(Box::new(compute))
}

pub fn flag(compute: impl Fn() -> bool + Send + Sync + 'static) -> Signal<bool> {
    signal(Box::new(compute))
}

/// Text that follows the language.
pub fn say(compute: impl Fn(&Words) -> String + Send + Sync + 'static) -> Signal<String> {
    let words = Language::here().words;
    text(move || compute(&words.get()))
}

/// The catalogue's string for `key`.
pub fn t(key: &str) -> Signal<String> {
    let key = key.to_owned();
    say(move |words| words.say(&key, &[]))
}

pub fn action(run: impl Fn() + Send + Sync + 'static) -> Callback<()> {
    #[inline(never)]
    fn boxed(run: Computation<()>) -> Callback<()> {
        Callback::new(move |()| untrack(|| run.compute()))
    }
    boxed(Box::new(run))
}

/// Builds the view afresh whenever `edition` changes.
#[inline(never)]
fn rebuilt(edition: Computation<usize>, view: Computation<AnyView>) -> AnyView {
    let edition = memo(move || edition.compute());
    let mut left = false;
    // Changing sides makes Leptos build the new view afresh, not patch the old one into it.
    (move || {
        _ = edition.get();
        let view = untrack(|| view.compute());
        left = !left;
        if left { Either::Left(view) } else { Either::Right(view) }
    })
    .into_any()
}

/// The view that `build` makes of `choice`, made again only when the choice changes.
pub fn switch<T: PartialEq + Send + 'static>(
    choice: impl Fn() -> T + Copy + Send + Sync + 'static,
    build: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let seen = Mutex::new((None, 0));
    let edition = move || {
        let (now, mut seen) = (Some(choice()), seen.lock().unwrap_or_else(|_| unreachable!()));
        if seen.0 != now {
            *seen = (now, seen.1 + 1);
        }
        seen.1
    };
    rebuilt(Box::new(edition), Box::new(move || build(choice())))
}

pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    #[inline(never)]
    fn boxed(condition: Computation<bool>, view: Computation<AnyView>) -> AnyView {
        let condition = memo(move || condition.compute());
        switch(
            move || condition.get(),
            move |shown| if shown { view.compute() } else { ().into_any() },
        )
    }
    boxed(Box::new(condition), Box::new(build))
}

/// The view, once the part of the catalogue that it needs is here. A part has the key `loaded.<name>`.
pub fn with_words(
    part: &'static str,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let language = Language::here();
    language.need(part);
    when(move || language.words.read().has(&["loaded.", part].concat()), build)
}

/// An item for each index below `count`. An item must cope with its index having just gone.
pub fn list(
    count: impl Fn() -> usize + Send + Sync + 'static,
    item: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    #[inline(never)]
    fn boxed(
        count: Computation<usize>,
        item: Box<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        let count = memo(move || count.compute());
        switch(
            move || count.get(),
            move |count| (0..count).map(&item).collect::<Vec<_>>().into_any(),
        )
    }
    boxed(Box::new(count), Box::new(item))
}

/// Calls a JavaScript function when the current view or effect goes.
pub fn call_on_cleanup(function: js_sys::Function) {
    on_removal(move || _ = function.call0(&wasm_bindgen::JsValue::NULL));
}
