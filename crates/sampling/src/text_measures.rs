//! What settings do along one text. Every figure is a pair of bounds, which meet unless unlisted
//! tokens bear on it.

use crate::bounds::{Size, Span};
use crate::distribution::MAX_TOKENS;
use crate::draw::Pick;
use crate::outcome::{Fate, Outcome};
use crate::search::first_where;
use std::f64::consts::{E, LN_2};

/// What settings do at one position of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PositionMeasures {
    /// How many tokens are kept.
    pub size: Size,
    /// What happens to the token that the text has here, if that is known.
    pub fate: Option<Fate>,
    /// The chance of drawing a long shot.
    pub long_shot_chance: Span,
    /// The entropy of the final distribution, in nats.
    pub entropy: Span,
}

impl PositionMeasures {
    /// A position of which nothing is known but its token.
    pub fn unknown() -> Self {
        Self {
            size: Size { low: 1, high: Size::UNBOUNDED },
            fate: Some(Fate::Undetermined),
            long_shot_chance: Span::ANY_SHARE,
            entropy: Span { low: 0.0, high: (MAX_TOKENS as f64).ln() },
        }
    }

    /// Whether the text's own token could not have been drawn.
    pub fn is_cut(&self) -> bool {
        matches!(self.fate, Some(Fate::Cut(_) | Fate::Masked))
    }

    /// A long shot is a token to which the model itself gave less than `long_shot`.
    pub fn of(outcome: &Outcome, actual: Option<Pick>, long_shot: f64) -> Self {
        let fate = actual.map(|actual| match actual {
            Pick::Rank(rank) => outcome.fate(rank),
            Pick::Unlisted => outcome.unlisted_fate(),
        });
        let entropy = match outcome.entropy() {
            Some(bits) => Span::exactly(bits * LN_2),
            None => entropy_bounds(outcome),
        };
        Self {
            size: outcome.size(),
            fate,
            long_shot_chance: long_shot_chance(outcome, long_shot),
            entropy,
        }
    }
}

/// The chance of drawing a token from `rank` on, listed or not.
fn chance_from(outcome: &Outcome, rank: usize) -> Span {
    let listed = outcome.distribution().live();
    let of_listed = outcome.after_sum(rank..listed);
    if outcome.band().end.high <= listed {
        return of_listed;
    }
    let rest = outcome.after_sum(0..rank).complement();
    Span { low: rest.low.max(of_listed.low), high: rest.high.max(of_listed.low) }
}

fn long_shot_chance(outcome: &Outcome, long_shot: f64) -> Span {
    let (raw, listed) = (outcome.distribution().heat(1.0), outcome.distribution().live());
    let first = |bound: fn(Span) -> f64| {
        first_where(0..listed, |rank| bound(raw.probability(rank..rank + 1)) < long_shot)
    };
    let (surely, possibly) = (first(|span| span.high), first(|span| span.low));
    // Past a list that ends above the limit, the unlisted tokens may lie on either side of it.
    let has_sure_ones = surely < listed || raw.unlisted().high < long_shot;
    Span {
        low: if has_sure_ones { chance_from(outcome, surely).low } else { 0.0 },
        high: chance_from(outcome, possibly).high,
    }
}

/// Each listed token adds what its own bounds allow. The unlisted ones add least when each is as
/// likely as the last listed one, and most when they are spread evenly.
fn entropy_bounds(outcome: &Outcome) -> Span {
    let term = |chance: f64| if chance > 0.0 { -chance * chance.ln() } else { 0.0 };
    let listed = outcome.distribution().live();
    let (mut low, mut high) = (0.0, 0.0);
    for rank in outcome.band().possible().take_while(|&rank| rank < listed) {
        let chance = outcome.after(rank);
        low += term(chance.low).min(term(chance.high));
        high += term(E.recip().max(chance.low).min(chance.high));
    }
    let count = outcome.band().end.high.saturating_sub(listed).min(MAX_TOKENS) as f64;
    if count > 0.0 {
        let (share, ceiling) = (chance_from(outcome, listed), outcome.after(listed - 1).high);
        if ceiling > 0.0 {
            low -= share.low * ceiling.ln();
        }
        high += count * term((share.high / count).min(E.recip()));
    }
    let high = high.min((outcome.size().high.min(MAX_TOKENS) as f64).ln());
    Span { low: low.min(high), high }
}

/// The measures of a text. They hold along that one text: another draw would lead elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextMeasures {
    /// How many positions there are.
    pub positions: usize,
    /// Positions where one token is left.
    pub forced: Size,
    /// Positions whose actual token could not have been drawn.
    pub cut: Size,
    /// The chance of drawing at least one long shot.
    pub long_shot_chance: Span,
    entropy_sum: Span,
}

impl Default for TextMeasures {
    fn default() -> Self {
        let (none, zero) = (Size::exactly(0), Span::exactly(0.0));
        Self { positions: 0, forced: none, cut: none, long_shot_chance: zero, entropy_sum: zero }
    }
}

impl TextMeasures {
    /// Counts one more position.
    pub fn add(&mut self, position: &PositionMeasures) {
        let is_cut = position.is_cut();
        self.positions += 1;
        self.forced.low += usize::from(position.size.high == 1);
        self.forced.high += usize::from(position.size.low == 1);
        self.cut.low += usize::from(is_cut);
        self.cut.high += usize::from(is_cut || position.fate == Some(Fate::Undetermined));
        let (so_far, here) = (&mut self.long_shot_chance, position.long_shot_chance);
        so_far.low += (1.0 - so_far.low) * here.low;
        so_far.high += (1.0 - so_far.high) * here.high;
        self.entropy_sum.low += position.entropy.low;
        self.entropy_sum.high += position.entropy.high;
    }

    /// The effective number of choices a token: e to the mean entropy.
    pub fn choices(&self) -> Span {
        self.entropy_sum.map(|sum| (sum / self.positions.max(1) as f64).exp())
    }

    /// Whether all bounds meet.
    pub fn is_determined(&self) -> bool {
        let meets = |span: Span| span.high - span.low < 1e-9;
        self.forced.exact().and(self.cut.exact()).is_some()
            && meets(self.long_shot_chance)
            && meets(self.choices())
    }
}

impl<'a> FromIterator<&'a PositionMeasures> for TextMeasures {
    fn from_iter<I: IntoIterator<Item = &'a PositionMeasures>>(positions: I) -> Self {
        let mut measures = Self::default();
        positions.into_iter().for_each(|position| measures.add(position));
        measures
    }
}
