//! Views whose code is in the second wasm file, which is fetched when first needed.

use super::widgets::{Paragraph, switch, t};
use crate::closure::Computation;
use crate::prelude::*;
use crate::state::lazy::Task;
use crate::state::{Tasks, effect};
use nucleus_data::Message;

/// `lazy_view!(|name: Type, …| view)` shows the view, of those variables, once its code has arrived.
macro_rules! lazy_view {
    (|$($name:ident: $type:ty),* $(,)?| $view:expr) => {
        $crate::views::lazy::view(Box::new(move || {
            $(let $name = Clone::clone(&$name);)*
            $crate::state::lazy::lazy_task!(|$($name: $type),*| -> $crate::closure::Computation<AnyView> {
                Ok(Box::new(move || {
                    $(let $name = Clone::clone(&$name);)*
                    $view.into_any()
                }) as _)
            })
        }))
    };
}
pub(super) use lazy_view;

/// How one element is getting on with the second file.
#[derive(Clone, Copy)]
pub struct LazyCode {
    /// How many views are waiting for it.
    awaited: RwSignal<usize>,
    pub failure: RwSignal<Option<Message>>,
    retried: Trigger,
    tasks: Tasks,
}

impl LazyCode {
    pub fn new() -> Self {
        Self {
            awaited: RwSignal::new(0),
            failure: RwSignal::new(None),
            retried: Trigger::new(),
            tasks: Tasks::new(),
        }
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn is_awaited(self) -> bool {
        self.awaited.get() > 0
    }

    pub fn retry(self) {
        self.failure.set(None);
        self.retried.notify();
    }
}

pub fn view(fetch: Computation<Task<Computation<AnyView>>>) -> AnyView {
    let (code, arrived) = (LazyCode::here(), RwSignal::new(None));
    effect(move || {
        code.retried.track();
        if arrived.read_untracked().is_some() {
            return;
        }
        let arriving = fetch.compute();
        code.awaited.update(|count| *count += 1);
        code.tasks.spawn(async move {
            let answer = arriving.await;
            code.awaited.update(|count| *count -= 1);
            match answer {
                Ok(view) => {
                    arrived.set(Some(view));
                    // The file is here now for the views that had to go without it.
                    if code.failure.read().is_some() {
                        code.retry();
                    }
                }
                Err(failure) => code.failure.set(Some(failure)),
            }
        });
    });
    switch(
        move || arrived.read().is_some(),
        move |_| match &*arrived.read() {
            Some(view) => view.compute(),
            None => view! { <Paragraph text=t("load.waiting") class="hint" /> }.into_any(),
        },
    )
}
