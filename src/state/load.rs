//! Something that has to be fetched or computed first.

use nucleus_data::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Load<T> {
    Pending,
    Failed(Message),
    Ready(T),
}

impl<T> Load<T> {
    pub fn ready(self) -> Option<T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}
