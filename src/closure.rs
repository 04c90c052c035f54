//! A closure behind a pointer, so that whatever takes it is compiled once for all closures.

/// Like `dyn Fn() -> T`, which would also compile each closure's `call_mut` and `call_once`.
pub trait Compute<T> {
    fn compute(&self) -> T;
}

impl<T, F: Fn() -> T> Compute<T> for F {
    fn compute(&self) -> T {
        self()
    }
}

pub type Computation<T> = Box<dyn Compute<T> + Send + Sync>;
