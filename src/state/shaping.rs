//! What acts on the logits before the samplers do.

use super::load::Load;
use nucleus_analysis::Source;
use nucleus_data::Message;
use nucleus_sampling::decoding::{Lexicon, Obstacle, Plan};

/// `source` after the penalties and the constraint, which need a model's own logits and context.
pub fn shaped(source: Source, plan: &Plan) -> Load<Source> {
    if source.is_preview() {
        return Load::Pending;
    }
    let has_ended = source.prefix.tokens.last().is_some_and(|id| source.end_tokens().contains(id));
    match plan.prepare(&source, &source.distribution, source.prefix.context()) {
        Ok(ready) if plan.choices.is_empty() => Load::Ready(source.prepared(ready)),
        // A token's new probability is then the constraint's doing too.
        Ok(ready) => Load::Ready(Source { penalised_most: None, ..source.prepared(ready) }),
        Err(Obstacle::Choices) if has_ended => Load::Failed(Message::new("constraint.complete")),
        Err(Obstacle::Choices) => Load::Failed(Message::new("constraint.impossible")),
        Err(Obstacle::RepetitionAbove(most)) => {
            Load::Failed(Message::new("penalty.refused").with("limit", most))
        }
        Err(_) => Load::Failed(Message::new("penalty.unavailable")),
    }
}
