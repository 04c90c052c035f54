//! Why decoding stops.

use crate::Refusal;

/// Why a text is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// An end token was picked. It is not among the steps.
    EndToken,
    /// The plan's `max_tokens` were added.
    Length,
}

/// Why a plan leaves no token to pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// The engine refuses the settings.
    Refused(Refusal),
    /// The distribution holds no raw logits, a penalty is not a usable number, or all is banned.
    Penalties,
    /// The engine refuses a repetition penalty above this.
    RepetitionAbove(f64),
    /// No token leads from the generated text to one of the choices.
    Choices,
}

/// Why decoding cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure<E> {
    /// The model failed.
    Model(E),
    /// The plan cannot be applied.
    Blocked(Obstacle),
}

impl<E: std::fmt::Display> std::fmt::Display for Failure<E> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Model(error) => error.fmt(f),
            Self::Blocked(Obstacle::Refused(refusal)) => refusal.fmt(f),
            Self::Blocked(Obstacle::Penalties) => write!(f, "the penalties cannot be applied"),
            Self::Blocked(Obstacle::RepetitionAbove(most)) => {
                write!(f, "the engine refuses a repetition penalty above {most}")
            }
            Self::Blocked(Obstacle::Choices) => write!(f, "no token leads to one of the choices"),
        }
    }
}

impl<E: std::error::Error> std::error::Error for Failure<E> {}
