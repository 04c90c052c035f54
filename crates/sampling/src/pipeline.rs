//! Runs an engine's stages. Each one can only shorten the list of ranks that survive.

use crate::heated::Weights;
use crate::{Engine, Heated, MAX_TOKENS, Settings, Size, Span, Stage};

/// People type decimals: 0.7 + 0.2 must reach 0.9, although it falls short in floating point.
const TOLERANCE: f64 = 1e-12;

/// What each stage left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trace {
    /// The count at the start, then after each stage in the engine's order.
    pub sizes: [Size; 5],
    /// The tokens that top-p sums over.
    pub top_p_pool: Size,
    /// The weight that top-p takes as 100%.
    pub top_p_total: Span,
}

pub(crate) fn run(heated: &Heated, engine: &Engine, settings: &Settings) -> Trace {
    let mut weights = heated.unheated_weights();
    let listed = weights.logits.len();
    let everything = match weights.unlisted {
        Some(tail) => Size { low: listed + tail.fewest(), high: Size::UNBOUNDED },
        None => Size::exactly(listed),
    };
    let mut trace =
        Trace { sizes: [everything; 5], top_p_pool: everything, top_p_total: Span::exactly(1.0) };
    let mut cutters = [false; 4];

    for (step, &stage) in engine.order.iter().enumerate() {
        let left = trace.sizes[step];
        if stage == Stage::TopP {
            let joint =
                engine.joint_top_k_top_p && step > 0 && engine.order[step - 1] == Stage::TopK;
            let seen = step - usize::from(joint);
            trace.top_p_pool = trace.sizes[seen];
            trace.top_p_total = if cutters[..seen].contains(&true) {
                weights.kept(trace.top_p_pool)
            } else {
                weights.total()
            };
        }
        let cap = match stage {
            _ if !settings.is_on(stage) => None,
            Stage::Temperature => {
                weights = heated.weights();
                (settings.temperature == 0.0).then_some(Size::exactly(1))
            }
            Stage::TopK => Some(Size::exactly(settings.top_k)),
            Stage::TopP => Some(top_p(&weights, engine, settings.top_p, trace.top_p_total)),
            Stage::MinP => Some(min_p(&weights, settings.min_p)),
        };
        cutters[step] = cap.is_some();
        trace.sizes[step + 1] = match cap {
            Some(cap) if engine.keeps_ties == Some(stage) => left.capped(with_ties(&weights, cap)),
            Some(cap) => left.capped(cap),
            None => left,
        };
    }
    trace
}

fn top_p(weights: &Weights, engine: &Engine, p: f64, total: Span) -> Size {
    let share = if engine.top_p_must_exceed { p + TOLERANCE } else { p - TOLERANCE };
    let listed = weights.logits.len();
    let in_list = weights.reach(share * total.low);
    let Some(tail) = weights.unlisted else {
        return Size::exactly(in_list.unwrap_or(listed));
    };
    let missing = share * total.low - weights.first(listed);
    Size {
        low: in_list.unwrap_or_else(|| listed + tail.fewest_reaching(missing)),
        high: weights.reach(share * total.high).unwrap_or(Size::UNBOUNDED),
    }
}

fn min_p(weights: &Weights, min_p: f64) -> Size {
    let least_gap = weights.temperature * (min_p.ln() - TOLERANCE);
    let top = weights.logits[0];
    let count = weights.logits.partition_point(|&logit| logit - top >= least_gap).max(1);
    Size { low: count, high: with_unlisted_above(weights, count, least_gap) }
}

fn with_ties(weights: &Weights, cap: Size) -> Size {
    let logits = weights.logits;
    let extend = |count: usize| {
        let &last = logits.get(count - 1)?;
        Some((logits.partition_point(|&logit| logit >= last), last - logits[0] - TOLERANCE))
    };
    Size {
        low: extend(cap.low).map_or(cap.low, |(count, _)| count),
        high: extend(cap.high).map_or(Size::UNBOUNDED, |(count, gap)| {
            if count == logits.len() { with_unlisted_above(weights, count, gap) } else { count }
        }),
    }
}

/// `count`, plus the most unlisted tokens whose logit can be within `gap` of the top one.
fn with_unlisted_above(weights: &Weights, count: usize, gap: f64) -> usize {
    match weights.unlisted.map_or(0, |tail| tail.most_above(gap.exp())) {
        most if most >= MAX_TOKENS => Size::UNBOUNDED,
        most => count + most,
    }
}
