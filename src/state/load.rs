//! Something that has to be fetched or computed first.

use nucleus_data::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Load<T> {
    Pending,
    Failed(Message),
    Ready(T),
}

impl<T> Load<T> {
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Load<U>) -> Load<U> {
        match self {
            Self::Pending => Load::Pending,
            Self::Failed(failure) => Load::Failed(failure),
            Self::Ready(value) => next(value),
        }
    }

    pub fn ready(self) -> Option<T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}
