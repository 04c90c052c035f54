//! Leptos's primitives behind a box. It compiles them once for each type of closure that it meets,
//! so passing one type keeps the download small.

use leptos::prelude::*;

/// Wakes its readers only when the value has changed.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    #[inline(never)]
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        compute: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

pub fn effect(run: impl Fn() + 'static) {
    #[inline(never)]
    fn boxed(run: Box<dyn Fn()>) {
        Effect::new(run);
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
