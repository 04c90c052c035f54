//! Leptos's primitives behind a box. It compiles them once for each type of closure that it meets,
//! so passing one type keeps the download small.

use crate::closure::Compute;
use crate::prelude::*;
use std::task::{Context, Poll, Waker};

pub use crate::prelude::memo;

pub fn effect(run: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(run: Box<dyn Compute<()>>) {
        Effect::new(move || run.compute());
    }
    boxed(Box::new(run));
}

pub fn callback<T: 'static>(run: impl Fn(T) + Send + Sync + 'static) -> Callback<T> {
    #[inline(never)]
    fn boxed<T>(run: Box<dyn Fn(T) + Send + Sync>) -> Callback<T> {
        Callback::new(run)
    }
    boxed(Box::new(run))
}

/// Runs `clean_up` when the current view or effect goes.
pub fn on_removal(clean_up: impl FnOnce() + 'static) {
    #[inline(never)]
    fn boxed(clean_up: Box<dyn FnOnce()>) {
        let clean_up = send_wrapper::SendWrapper::new(clean_up);
        on_cleanup(move || clean_up.take()());
    }
    boxed(Box::new(clean_up));
}

/// A test on signals that a task can wait for.
#[derive(Clone, Copy)]
pub struct Condition {
    holds: Memo<bool>,
    waiting: StoredValue<Vec<Waker>>,
}

impl Condition {
    pub fn new(holds: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self::of(memo(holds))
    }

    fn of(holds: Memo<bool>) -> Self {
        let waiting = StoredValue::<Vec<Waker>>::default();
        effect(move || {
            if holds.get() {
                waiting.write_value().drain(..).for_each(Waker::wake);
            }
        });
        Self { holds, waiting }
    }

    pub fn holds(self) -> bool {
        self.holds.get()
    }

    pub async fn wait(self) {
        let poll = |context: &mut Context| {
            if self.holds.get_untracked() {
                return Poll::Ready(());
            }
            self.waiting.write_value().push(context.waker().clone());
            Poll::Pending
        };
        std::future::poll_fn(poll).await;
    }
}
