//! What the user has typed and not yet used, kept for a reload.

use super::{Sources, effect};
use crate::browser::tab_notes::{forget, recall, remember};

/// Only the page does this: the figures on an author's page would share one set of notes.
pub fn keep_drafts(sources: Sources) {
    for (name, draft) in [
        ("draft data", sources.own_data.pasted),
        ("draft second data", sources.other_data.pasted),
        ("draft writing", sources.passages.draft),
    ] {
        draft.set(recall(name).unwrap_or_default());
        effect(move || remember(name, &draft.read()));
    }
    let (name, prompt) = ("draft prompt", sources.live.draft);
    prompt.set(recall(name));
    effect(move || match &*prompt.read() {
        Some(text) => remember(name, text),
        None => forget(name),
    });
}
