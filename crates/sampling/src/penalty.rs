//! Repetition, frequency and presence penalties. They act before temperature and the filters.

use crate::distribution::{Distribution, Kind};

/// How hard tokens that have already appeared are pushed down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Penalties {
    /// Divides a seen token's positive logit and multiplies a negative one. 1 is off.
    pub repetition: f64,
    /// Subtracted once for each time the token was seen.
    pub frequency: f64,
    /// Subtracted once if the token was seen.
    pub presence: f64,
}

impl Penalties {
    /// No penalty.
    pub const OFF: Self = Self { repetition: 1.0, frequency: 0.0, presence: 0.0 };
}

/// The text so far.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The prompt's token ids, then the generated ones.
    pub tokens: &'a [u32],
    /// How many of them are the prompt's.
    pub prompt_length: usize,
}

impl<'a> Context<'a> {
    /// The tokens after the prompt.
    pub fn generated(self) -> &'a [u32] {
        self.tokens.get(self.prompt_length..).unwrap_or_default()
    }
}

/// The part of the [`Context`] that a penalty counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    /// The prompt and the generated tokens.
    Everything,
    /// The last so many tokens.
    Last(usize),
    /// The generated tokens only.
    Generated,
}

impl Window {
    fn of<'a>(self, context: Context<'a>) -> &'a [u32] {
        let length = context.tokens.len();
        &context.tokens[match self {
            Self::Everything => 0,
            Self::Last(count) => length.saturating_sub(count),
            Self::Generated => context.prompt_length.min(length),
        }..]
    }
}

/// How an engine applies [`Penalties`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PenaltyRules {
    /// What the repetition penalty counts.
    pub repetition: Window,
    /// What the frequency and presence penalties count; `None` if the engine lacks them.
    pub counts: Option<Window>,
    /// Frequency and presence are subtracted before the repetition penalty, not after it.
    pub counts_first: bool,
    /// The engine refuses a repetition penalty above this.
    pub most_repetition: f64,
}

impl PenaltyRules {
    pub(crate) const fn counting(window: Window) -> Self {
        Self {
            repetition: window,
            counts: Some(window),
            counts_first: false,
            most_repetition: f64::INFINITY,
        }
    }
}

impl Distribution {
    /// This distribution with an amount taken off some tokens' logits. `None` when no token is left,
    /// or when unlisted ones could overtake those.
    pub(crate) fn pushed_down(&self, pushes: &[(u32, f64)]) -> Option<Self> {
        if pushes.is_empty() {
            return Some(self.clone());
        }
        let vocabulary = self.vocabulary()?;
        let ids: Vec<u32> = pushes.iter().map(|push| push.0).collect();
        ids.iter().all(|&id| (id as usize) < vocabulary).then_some(())?;
        let pushed = |rank: usize| {
            let (_, amount) = pushes.iter().find(|push| push.0 == self.ids()[rank])?;
            Some((rank, self.logit(rank) - amount))
        };
        self.changed(&self.ranks_of(&ids).into_iter().filter_map(pushed).collect::<Vec<_>>()).ok()
    }

    /// This distribution after `penalties`, and the ids of the tokens that they moved.
    ///
    /// `None` when it holds no whole vocabulary of raw logits, since a repetition penalty on logprobs gives another
    /// answer than the engine's, or when a penalty is not a usable number.
    pub fn penalised(
        &self,
        penalties: &Penalties,
        rules: &PenaltyRules,
        context: Context,
    ) -> Option<(Self, Vec<u32>)> {
        if *penalties == Penalties::OFF {
            return Some((self.clone(), Vec::new()));
        }
        let finite = (penalties.repetition + penalties.frequency + penalties.presence).is_finite();
        if self.kind() != Kind::Logits
            || self.is_partial()
            || !finite
            || penalties.repetition <= 0.0
        {
            return None;
        }
        let repeated = rules.repetition.of(context);
        let counted = rules.counts.map_or(&[][..], |window| window.of(context));
        let mut changes = Vec::new();
        for rank in self.ranks_of(context.tokens) {
            let (id, logit) = (self.ids()[rank], self.logit(rank));
            let factor = if repeated.contains(&id) { penalties.repetition } else { 1.0 };
            let scale = |logit: f64| if logit > 0.0 { logit / factor } else { logit * factor };
            let offset = match counted.iter().filter(|&&seen| seen == id).count() {
                0 => 0.0,
                count => count as f64 * penalties.frequency + penalties.presence,
            };
            let moved =
                if rules.counts_first { scale(logit - offset) } else { scale(logit) - offset };
            if moved != logit {
                changes.push((rank, moved.min(f64::MAX)));
            }
        }
        let ids = changes.iter().map(|change| self.ids()[change.0]).collect();
        Some((self.changed(&changes).ok()?, ids))
    }
}
