//! Runs an engine's stages. Each leaves one band of ranks.

use crate::bounds::{Band, Span};
use crate::distribution::Distribution;
use crate::engine::Engine;
use crate::pool::Pool;
use crate::sampler::{Effect, Guide, Inputs, Role, Rule};
use crate::samplers::Stage;
use crate::settings::Settings;
use crate::weights::Shape;
use std::ops::Range;

/// What one stage did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageResult {
    /// The stage.
    pub stage: Stage,
    /// The ranks that reached it.
    pub given: Band,
    /// The ranks that it left.
    pub left: Band,
    /// What a chart draws for it.
    pub guide: Guide,
}

/// One way through the stages.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub everything: Band,
    /// The stages that are on, in the order that they ran.
    pub stages: Vec<StageResult>,
    /// What top-p sums over, or would if it were on.
    pub summed: Pool,
    pub left: Pool,
    /// What the logits were divided by, in all.
    pub divisor: Span,
    /// The part of that which was temperature.
    pub temperature: Span,
    /// A stage that cuts only sometimes, with the chance that it does and the ranks that then go.
    pub toss: Option<(Stage, f64, Range<usize>)>,
}

/// `toss_cuts` says which way to go at a stage that cuts only sometimes.
pub(crate) fn run(
    distribution: &Distribution,
    engine: &Engine,
    settings: &Settings,
    chances: &[f64],
    toss_cuts: bool,
) -> Trace {
    let pool = Pool::whole(distribution);
    let mut trace = Trace {
        everything: pool.band,
        stages: Vec::new(),
        summed: pool.clone(),
        left: pool,
        divisor: Span::exactly(1.0),
        temperature: Span::exactly(1.0),
        toss: None,
    };
    let mut before_top_k = None;
    for &stage in engine.order.iter() {
        if stage == Stage::TopP {
            trace.summed = before_top_k.take().unwrap_or_else(|| trace.left.clone());
        }
        let (Rule::Pool(rule) | Rule::Draws(rule)) = stage.sampler().rule else { continue };
        if !settings.is_on(stage)
            || stage == Stage::Temperature && settings.is_on(Stage::DynamicTemperature)
        {
            continue;
        }
        before_top_k =
            (stage == Stage::TopK && engine.joint_top_k_top_p).then(|| trace.left.clone());
        let given = trace.left.band;
        let seen = if stage == Stage::TopP { &trace.summed } else { &trace.left };
        let inputs = Inputs {
            values: settings.values(stage),
            temperature: settings.temperature,
            masked: if engine.counts_masked { trace.masked(settings) } else { 0 },
            must_exceed: engine.must_exceed.contains(&stage),
            chances,
        };
        let can_run = seen.is_weighed() || stage.sampler().role == Role::Reshapes;
        let mut effect = if can_run { rule(seen, &inputs) } else { Effect::Unknown };
        if let Effect::Keep(band, _) | Effect::Sometimes(_, band, _) = &mut effect
            && engine.keeps_ties.contains(&stage)
        {
            *band = seen.with_ties(*band);
        }
        let guide = trace.take(stage, effect, toss_cuts);
        trace.stages.push(StageResult { stage, given, left: trace.left.band, guide });
    }
    trace
}

impl Trace {
    fn take(&mut self, stage: Stage, effect: Effect, toss_cuts: bool) -> Guide {
        let (pool, divisor) = (&mut self.left, self.divisor);
        match effect {
            Effect::Keep(band, guide) => {
                pool.narrow(band);
                pool.is_whole = false;
                return guide;
            }
            Effect::Sometimes(chance, band, guide) => {
                let cut = pool.band.start.low..band.start.low;
                if chance < 1.0 && !cut.is_empty() {
                    self.toss = Some((stage, chance, cut));
                }
                if toss_cuts || chance == 1.0 {
                    pool.narrow(band);
                }
                return guide;
            }
            Effect::Heat(by) => {
                self.temperature = by;
                pool.is_blurred = by.low != by.high;
                let times = |a: f64, b: f64| if b == 0.0 { 0.0 } else { nonzero(a * b) };
                self.divisor =
                    Span { low: times(divisor.low, by.low), high: times(divisor.high, by.high) };
                pool.reshape(Shape { divisor: self.divisor.low, ..pool.weights.shape });
                if by.high == 0.0 && pool.band.start.exact().is_some() {
                    pool.narrow(pool.first(1));
                    pool.is_whole = false;
                }
            }
            Effect::Square(_) if divisor.high == 0.0 => {}
            Effect::Square(factor) => {
                self.divisor = divisor.map(|divisor| nonzero(divisor * divisor / factor));
                pool.reshape(Shape { peak: Some(pool.band.start.low), divisor: self.divisor.low });
            }
            Effect::Unknown => (pool.band, pool.is_whole) = (pool.band.any_part(), false),
        }
        Guide::None
    }

    /// How many tokens without probability are still in llama.cpp's list. Its top-n-sigma masks
    /// tokens without removing them, and its top-k and XTC do not look at masks.
    fn masked(&self, settings: &Settings) -> usize {
        let distribution = &self.left.weights.distribution;
        let at_first = distribution.vocabulary_listed() - distribution.live();
        self.stages.iter().fold(at_first, |masked, StageResult { stage, given, left, .. }| {
            match stage {
                Stage::TopNSigma => masked + given.size().low.saturating_sub(left.size().low),
                Stage::TopK => masked.min(settings.top_k.saturating_sub(left.size().low)),
                Stage::Xtc => masked,
                _ => 0,
            }
        })
    }
}

/// Rounding must not make a divisor 0, which means greedy, or infinite.
fn nonzero(divisor: f64) -> f64 {
    divisor.clamp(f64::from_bits(1), f64::MAX)
}
