//! Work that goes on after the call that started it.

use crate::prelude::*;
use std::pin::Pin;
use std::task::Poll;
use wasm_bindgen::prelude::*;

/// Tasks and listeners that end with the view, or the app, in which this was made.
#[derive(Clone, Copy)]
pub struct Tasks(StoredValue<()>);

impl Tasks {
    pub fn new() -> Self {
        Self(StoredValue::new(()))
    }

    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    fn spawn_boxed(self, mut task: Pin<Box<dyn Future<Output = ()>>>) {
        wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |context| {
            if self.0.is_disposed() { Poll::Ready(()) } else { task.as_mut().poll(context) }
        }));
    }

    /// A function for JavaScript to call, which its garbage collector frees.
    pub fn listener(self, listen: impl Fn(JsValue) + 'static) -> JsValue {
        self.boxed_listener(Box::new(listen))
    }

    fn boxed_listener(self, listen: Box<dyn Fn(JsValue)>) -> JsValue {
        let guarded = move |value| {
            if !self.0.is_disposed() {
                untrack(|| listen(value));
            }
        };
        Closure::<dyn Fn(JsValue)>::new(guarded).into_js_value()
    }
}

/// Tells the latest of several overlapping requests from those that it has overtaken.
#[derive(Clone, Copy, Default)]
pub struct Turns(StoredValue<u32>);

#[derive(Clone, Copy)]
pub struct Turn(Turns, u32);

impl Turns {
    /// Ends every earlier turn.
    pub fn take(self) -> Turn {
        *self.0.write_value() += 1;
        self.current()
    }

    /// The latest turn, which goes on.
    pub fn current(self) -> Turn {
        Turn(self, self.0.get_value())
    }
}

impl Turn {
    pub fn is_latest(self) -> bool {
        self.0.0.get_value() == self.1
    }
}
