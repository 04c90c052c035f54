//! Work whose code the first screen does not need. The build moves whatever only such work, or a
//! lazy view, reaches into a second wasm file.

use super::load::Load;
use super::tasks::Tasks;
use crate::prelude::*;
use nucleus_data::Message;
use std::pin::Pin;

pub type Task<T> = Pin<Box<dyn Future<Output = Result<T, Message>>>>;

pub fn unreachable_code() -> Message {
    Message::new("load.unreachable").with("file", "split_lazy.wasm")
}

/// `lazy_task!(|name: Type, …| -> T { … })` is a [`Task`] that fetches the file unless it is here,
/// and runs the block, which may await, with those variables.
macro_rules! lazy_task {
    (|| -> $result:ty $body:block) => { lazy_task!(|,| -> $result $body) };
    (|$($name:ident: $type:ty),* $(,)?| -> $result:ty $body:block) => {{
        use $crate::state::lazy::{Task, unreachable_code};
        #[wasm_split_helpers::wasm_split(lazy, fallible)]
        fn load() -> Result<fn(($($type,)*)) -> Task<$result>, wasm_split_helpers::SplitLoaderError> {
            Ok(|($($name,)*)| Box::pin(async move $body))
        }
        let task: Task<$result> =
            Box::pin(async move { load().await.map_err(|_| unreachable_code())?(($($name,)*)).await });
        task
    }};
}
pub(crate) use lazy_task;

/// A value from that file, such as a function, which is fetched when first asked for.
pub struct OnDemand<T: 'static> {
    fetch: fn() -> Task<T>,
    value: RwSignal<Load<T>>,
    is_asked_for: StoredValue<bool>,
    tasks: Tasks,
}

impl<T> Clone for OnDemand<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for OnDemand<T> {}

impl<T: Clone + Send + Sync> OnDemand<T> {
    pub fn new(fetch: fn() -> Task<T>) -> Self {
        let (value, is_asked_for) = (RwSignal::new(Load::Pending), StoredValue::new(false));
        Self { fetch, value, is_asked_for, tasks: Tasks::new() }
    }

    pub fn get(self) -> Load<T> {
        if !std::mem::replace(&mut *self.is_asked_for.write_value(), true) {
            self.tasks.spawn(async move {
                self.value.set((self.fetch)().await.map_or_else(Load::Failed, Load::Ready));
            });
        }
        self.value.get()
    }

    pub fn has_failed(self) -> bool {
        matches!(*self.value.read(), Load::Failed(_))
    }

    pub fn retry(self) {
        if self.has_failed() {
            self.is_asked_for.set_value(false);
            self.value.set(Load::Pending);
        }
    }
}
