//! Views and actions whose code is in the second wasm file, which is fetched when first needed.

use super::widgets::{Paragraph, switch, t};
use crate::prelude::*;
use crate::state::lazy::unreachable_code;
use crate::state::{Tasks, effect};
use nucleus_data::Message;
use std::pin::Pin;

pub type Job<T> = Box<dyn Fn() -> T + Send + Sync>;
/// Fetches the file unless it is here, and then gives the code that was asked for.
pub type Fetch<T> = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Option<Job<T>>>>> + Send + Sync>;

/// `lazy!(|name: Type, …| -> Result { … })` is a [`Fetch`] of that code, with those variables.
macro_rules! lazy {
    (|$($name:ident: $type:ty),* $(,)?| -> $result:ty $body:block) => {{
        #[wasm_split_helpers::wasm_split(lazy, fallible)]
        fn load() -> Result<fn($($type),*) -> $result, wasm_split_helpers::SplitLoaderError> {
            Ok(|$($name),*| $body)
        }
        let fetch: $crate::views::lazy::Fetch<$result> = Box::new(move || {
            $(let $name = Clone::clone(&$name);)*
            Box::pin(async move {
                let code = load().await.ok()?;
                Some(Box::new(move || code($(Clone::clone(&$name)),*)) as $crate::views::lazy::Job<$result>)
            })
        });
        fetch
    }};
}
pub(super) use lazy;

/// `lazy_view!(|name: Type, …| view)` shows the view once its code has arrived.
macro_rules! lazy_view {
    (|$($name:ident: $type:ty),* $(,)?| $view:expr) => {
        $crate::views::lazy::view($crate::views::lazy::lazy!(|$($name: $type),*| -> AnyView { $view.into_any() }))
    };
}
pub(super) use lazy_view;

/// How one element is getting on with the second file.
#[derive(Clone, Copy)]
pub struct LazyCode {
    /// How many views and actions are waiting for it.
    awaited: RwSignal<usize>,
    failed: RwSignal<bool>,
    retried: Trigger,
    tasks: Tasks,
}

impl LazyCode {
    pub fn new() -> Self {
        Self {
            awaited: RwSignal::new(0),
            failed: RwSignal::new(false),
            retried: Trigger::new(),
            tasks: Tasks::new(),
        }
    }

    pub fn here() -> Self {
        expect_context()
    }

    fn fetch<T: 'static>(self, fetch: &Fetch<T>, then: Box<dyn FnOnce(Job<T>)>) {
        let arriving = fetch();
        self.awaited.update(|count| *count += 1);
        self.tasks.spawn(async move {
            let job = arriving.await;
            self.awaited.update(|count| *count -= 1);
            self.failed.set(job.is_none());
            if let Some(job) = job {
                then(job);
            }
        });
    }

    pub fn run(self, fetch: &Fetch<()>) {
        self.fetch(fetch, Box::new(|job| job()));
    }

    pub fn is_awaited(self) -> bool {
        self.awaited.get() > 0
    }

    pub fn failure(self) -> Option<Message> {
        self.failed.get().then(unreachable_code)
    }

    pub fn retry(self) {
        self.failed.set(false);
        self.retried.notify();
    }
}

pub fn view(fetch: Fetch<AnyView>) -> AnyView {
    let (code, arrived) = (LazyCode::here(), RwSignal::new(None::<Job<AnyView>>));
    effect(move || {
        code.retried.track();
        if arrived.read_untracked().is_none() {
            code.fetch(&fetch, Box::new(move |job| arrived.set(Some(job))));
        }
    });
    switch(
        move || arrived.read().is_some(),
        move |_| match &*arrived.read() {
            Some(build) => build(),
            None => view! { <Paragraph text=t("load.waiting") class="hint" /> }.into_any(),
        },
    )
}
