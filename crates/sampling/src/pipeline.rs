//! Runs an engine's stages. Each leaves one band of ranks.

use crate::bounds::Band;
use crate::engine::Engine;
use crate::pool::Pool;
use crate::sampler::{Effect, Guide, Inputs, Role};
use crate::samplers::Stage;
use crate::settings::Settings;
use crate::weights::Weights;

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

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub everything: Band,
    /// The stages that are on, in the order that they ran.
    pub stages: Vec<StageResult>,
    /// What top-p sums over, or would if it were on.
    pub summed: Pool,
    pub left: Pool,
}

/// `heated` has the sums at the settings' temperature, which a caller may have made already.
pub(crate) fn run(
    heated: &Weights,
    engine: &Engine,
    settings: &Settings,
    chances: &[f64],
) -> Trace {
    let mut pool = Pool::whole(&heated.distribution);
    let (everything, mut stages) = (pool.band, Vec::new());
    let (mut summed, mut before_top_k) = (pool.clone(), None);
    for &stage in engine.order.iter() {
        if stage == Stage::TopP {
            summed = before_top_k.take().unwrap_or_else(|| pool.clone());
        }
        if !settings.is_on(stage) {
            continue;
        }
        before_top_k = (stage == Stage::TopK && engine.joint_top_k_top_p).then(|| pool.clone());
        let (given, seen) = (pool.band, if stage == Stage::TopP { &summed } else { &pool });
        let inputs = Inputs {
            values: settings.values(stage),
            must_exceed: engine.must_exceed.contains(&stage),
            chances,
        };
        let effect = match stage.sampler() {
            sampler if sampler.role == Role::Filters && given.start.exact().is_none() => {
                Effect::Unknown
            }
            sampler => (sampler.rule)(seen, &inputs),
        };
        let mut shown = Guide::None;
        match effect {
            Effect::Keep(band, guide) => {
                let band =
                    if engine.keeps_ties.contains(&stage) { seen.with_ties(band) } else { band };
                pool.narrow(band);
                shown = guide;
            }
            Effect::Reshape(temperature) => reheat(&mut pool, heated, temperature),
            Effect::Unknown => (pool.band, pool.is_whole) = (given.any_part(), false),
        }
        stages.push(StageResult { stage, given, left: pool.band, guide: shown });
    }
    Trace { everything, stages, summed, left: pool }
}

fn reheat(pool: &mut Pool, heated: &Weights, temperature: f64) {
    pool.weights = match pool.weights.base {
        0 if temperature == heated.temperature => heated.clone(),
        base => Weights::new(&heated.distribution, temperature, base),
    };
    if temperature == 0.0 && pool.band.start.exact().is_some() {
        pool.narrow(pool.first(1));
    }
}
