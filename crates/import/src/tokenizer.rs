//! Labels from a `vocab.json` or a `tokenizer.json`.

use crate::{limits, spelling::Spelling, tree::Node};
use nucleus_data::{Imported, Message, Vocabulary};
use nucleus_sampling::MAX_TOKENS;
use std::borrow::Cow;

/// Ids by piece, or for a unigram model each piece with its score, in the order of the ids.
fn pieces_in<'n>(file: &'n Node<'n>) -> &'n Node<'n> {
    Some(file.get("model").get("vocab")).filter(|pieces| pieces.is_present()).unwrap_or(file)
}

/// Whether an object's values could be ids: whole, all different, and from 0 on with few gaps.
pub fn gives_ids(file: &Node) -> bool {
    let mut seen = vec![false; 2 * file.members().len()];
    let are_distinct = file.members().iter().all(|(_, value)| {
        let slot = value.whole().and_then(|id| seen.get_mut(id as usize));
        slot.is_some_and(|slot| !std::mem::replace(slot, true))
    });
    are_distinct && seen.first() == Some(&true)
}

/// A few small integers could as well be typed counts.
pub fn is_vocabulary(file: &Node) -> bool {
    let pieces = || file.members().iter().map(|(piece, _)| piece.label());
    file.get("model").get("vocab").is_present()
        || gives_ids(file) && (pieces().len() >= 100 || Spelling::of(pieces()) != Spelling::Literal)
}

/// Gives `imported` the labels in `file`.
pub fn label(mut imported: Imported, file: &Node) -> Result<Imported, Message> {
    let vocabulary = read(file)?;
    let label = |id: u32| vocabulary.get(id as usize).map_or(format!("#{id}").into(), Vec::from);
    let as_id = |label: &[u8]| str::from_utf8(label).ok()?.trim_start_matches('#').parse().ok();
    // JSON has no keys but strings, so a map by id seems to have labels.
    let written = (0..imported.labels.len()).map(|index| as_id(imported.labels.get(index)?));
    let Some(written): Option<Vec<u32>> = written.collect() else {
        imported.notes.push(Message::new("import.vocabulary_unused"));
        return Ok(imported);
    };
    if imported.token_ids.is_empty() {
        imported.token_ids = written;
    }
    let chosen = imported.positions.iter_mut().flat_map(|position| &mut position.chosen);
    for chosen in chosen.chain(&mut imported.bare_text) {
        if let Some(id) = as_id(&chosen.token).filter(|&id| chosen.id.is_none_or(|own| own == id)) {
            (chosen.token, chosen.id) = (label(id), Some(id));
        }
    }
    match imported.positions.first().map(|position| &position.distribution) {
        _ if !imported.token_ids.is_empty() => {
            imported.labels = imported.token_ids.iter().map(|&id| label(id)).collect();
        }
        Some(top) if top.is_partial() && imported.condensed.is_empty() => {
            imported.notes.push(Message::new("import.vocabulary_without_ids"));
        }
        Some(whole) => {
            let tokens =
                imported.condensed.first().map_or(whole.vocabulary_listed(), |row| row.size());
            let labels = vocabulary.len();
            let note = Message::new("import.vocabulary_size")
                .with("labels", labels)
                .with("tokens", tokens);
            imported.notes.extend((labels != tokens).then_some(note));
            imported.labels = vocabulary;
        }
        None => {}
    }
    Ok(imported)
}

fn read(file: &Node) -> Result<Vocabulary, Message> {
    let listed = pieces_in(file);
    let by_id = listed.members().iter().map(|(piece, id)| (id.whole(), piece.label()));
    let in_order = (0..).zip(listed.items()).map(|(id, scored)| (Some(id), scored.item(0).label()));
    let pieces = by_id.chain(in_order);
    let spelling = match is_byte_level(file.get("decoder")) {
        true => Spelling::ByteLevel,
        false => Spelling::of(pieces.clone().map(|(_, piece)| piece)),
    };
    let added = file.get("added_tokens").items().iter();
    let added = added.map(|token| (token.get("id").whole(), token.get("content").label()));

    let mut labels = Vec::new();
    for (id, bytes) in pieces.map(|(id, piece)| (id, spelling.decode(piece))).chain(added) {
        let id = id.ok_or_else(|| Message::new("import.not_vocabulary"))? as usize;
        if id >= MAX_TOKENS {
            return Err(limits::too_many_tokens());
        }
        labels.resize(labels.len().max(id + 1), Cow::default());
        labels[id] = bytes;
    }
    Ok(labels.iter().collect())
}

fn is_byte_level(decoder: &Node) -> bool {
    decoder.get("type").written() == "ByteLevel"
        || decoder.get("decoders").items().iter().any(is_byte_level)
}
