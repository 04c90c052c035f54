//! Settings that the user gave in place of data.

use crate::state::link::{AnyKey, Cause, Params, Slot, keys};
use nucleus_data::{Message, Preset};
use nucleus_sampling::{Engine, Parameter};

/// Sets the keys that `preset` names, or none if one of its values is out of range.
pub fn apply(params: Params, cause: Cause, preset: &Preset) -> Result<(), Message> {
    let engine =
        preset.engine.as_deref().and_then(Engine::named).unwrap_or(params.get(keys::ENGINE));
    let mut values = Vec::new();
    if preset.is_whole {
        values.extend(
            Parameter::all().map(|one| (Slot::First.key(one).any(), engine.defaults.get(one))),
        );
        values.extend([
            (keys::REPETITION.any(), 1.0),
            (keys::FREQUENCY.any(), 0.0),
            (keys::PRESENCE.any(), 0.0),
        ]);
    }
    for (name, value) in &preset.values {
        let Some((key, scale)) = AnyKey::named(name).and_then(|key| Some((key, key.scale()?)))
        else {
            continue;
        };
        if !scale.holds(*value) {
            let refusal =
                Message::new(if scale.whole { "preset.not_whole" } else { "preset.out_of_range" });
            return Err(refusal
                .with("name", name)
                .with("value", value)
                .with("least", scale.least)
                .with("most", scale.most));
        }
        values.retain(|other| other.0 != key);
        values.push((key, *value));
    }
    params.set_by(cause, keys::ENGINE, engine);
    if preset.engine.is_some() {
        params.set_by(cause, keys::CODE, None);
    }
    if preset.engine.is_some() || preset.is_whole || !preset.order.is_empty() {
        let is_own = engine.reordered(&preset.order) == engine;
        params.set_by(cause, keys::ORDER, if is_own { Vec::new() } else { preset.order.clone() });
    }
    values.into_iter().for_each(|(key, value)| params.set_number(cause, key, value));
    params.drop_idle_samplers(Slot::First);
    Ok(())
}
