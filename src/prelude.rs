//! Leptos's prelude, with signals that hold their value in a box.
//!
//! Leptos compiles some 3 kB of machinery for each type that a signal holds, and the first screen has
//! sixty. These have the same names and methods, and share one copy.

pub use leptos::prelude::*;

use crate::closure::Computation;
use leptos::prelude as inner;
use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

type Boxed = Box<dyn Any + Send + Sync>;
type Typed<T> = PhantomData<fn() -> T>;

const KEEPS_ITS_TYPE: &str = "a signal keeps its type";

/// A borrow of the `T` in a box.
pub struct Borrow<G, T>(G, Typed<T>);

fn borrow<G, T>(guard: G) -> Borrow<G, T> {
    Borrow(guard, PhantomData)
}

impl<G: Deref<Target = Boxed>, T: 'static> Deref for Borrow<G, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.downcast_ref().expect(KEEPS_ITS_TYPE)
    }
}

impl<G: DerefMut<Target = Boxed>, T: 'static> DerefMut for Borrow<G, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.downcast_mut().expect(KEEPS_ITS_TYPE)
    }
}

macro_rules! handle {
    ($name:ident) => {
        pub struct $name<T>(inner::$name<Boxed>, Typed<T>);

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}
    };
}

macro_rules! readable {
    ($name:ident) => {
        handle!($name);

        impl<T: 'static> $name<T> {
            pub fn read(self) -> impl Deref<Target = T> {
                borrow(self.0.read())
            }

            pub fn read_untracked(self) -> impl Deref<Target = T> {
                borrow(self.0.read_untracked())
            }
        }

        impl<T: Clone + 'static> $name<T> {
            pub fn get(self) -> T {
                self.read().clone()
            }

            pub fn get_untracked(self) -> T {
                self.read_untracked().clone()
            }
        }
    };
}

readable!(Memo);
readable!(RwSignal);
handle!(StoredValue);

/// Wakes its readers only when the value has changed.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    #[inline(never)]
    fn boxed(value: Computation<Boxed>, is_same: fn(&Boxed, &Boxed) -> bool) -> inner::Memo<Boxed> {
        inner::Memo::new_owning(move |old| {
            let new = value.compute();
            let has_changed = !old.is_some_and(|old| is_same(&old, &new));
            (new, has_changed)
        })
    }
    let is_same = |old: &Boxed, new: &Boxed| old.downcast_ref::<T>() == new.downcast_ref::<T>();
    Memo(boxed(Box::new(move || Box::new(compute()) as Boxed), is_same), PhantomData)
}

impl<T: Send + Sync + 'static> RwSignal<T> {
    pub fn new(value: T) -> Self {
        Self(inner::RwSignal::new(Box::new(value)), PhantomData)
    }

    /// Like `update`, it does nothing once its view has gone.
    pub fn set(self, value: T) {
        self.0.set(Box::new(value));
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        if !self.is_disposed() {
            change(&mut self.write());
        }
    }

    pub fn write(&self) -> impl DerefMut<Target = T> {
        borrow(self.0.write())
    }

    pub fn is_disposed(self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: Default + Send + Sync + 'static> Default for RwSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Send + Sync + 'static> StoredValue<T> {
    pub fn new(value: T) -> Self {
        Self(inner::StoredValue::new(Box::new(value)), PhantomData)
    }

    pub fn set_value(self, value: T) {
        self.0.set_value(Box::new(value));
    }

    pub fn read_value(self) -> impl Deref<Target = T> {
        borrow(self.0.read_value())
    }

    pub fn write_value(self) -> impl DerefMut<Target = T> {
        borrow(self.0.write_value())
    }

    pub fn get_value(self) -> T
    where
        T: Clone,
    {
        self.read_value().clone()
    }

    pub fn is_disposed(self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: Default + Send + Sync + 'static> Default for StoredValue<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}
