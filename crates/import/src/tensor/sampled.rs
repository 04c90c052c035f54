//! The ids of the tokens that were picked from a tensor's rows.

use super::array::Array;
use nucleus_data::Message;

/// A forward pass's row predicts the input that follows it.
const INPUTS: &str = "input_ids";
/// A tokenizer's other outputs.
const NO_TOKENS: [&str; 3] = ["attention_mask", "position_ids", "token_type_ids"];

/// The ids for the first so many of `rows` rows, and a note on how they were lined up.
pub fn among(arrays: &[&Array], rows: usize) -> Option<(Vec<u32>, Message)> {
    let lists =
        arrays.iter().filter(|array| array.holds_ids() && !NO_TOKENS.contains(&&*array.name));
    let lists = lists
        .filter_map(|&array| Some((array, array.axes().ok().filter(|axes| axes[0].length == 1)?)));
    let mut fitting: Vec<_> = lists
        .filter(|(_, [_, ids])| ids.length == rows || (rows > 1 && ids.length > rows))
        .collect();
    if fitting.len() > 1 {
        fitting.retain(|(array, _)| array.name != INPUTS);
    }
    let &[(array, axes)] = &fitting[..] else { return None };
    let (skipped, note) = match axes[1].length - rows {
        0 if array.name == INPUTS => (1, Message::new("import.ids_shifted")),
        0 => (0, Message::new("import.ids_sampled")),
        prompt => (prompt, Message::new("import.ids_after_prompt").with("count", prompt)),
    };
    let ids =
        array.row(axes, 0).skip(skipped).map(|id| if id < 0.0 { u32::MAX } else { id as u32 });
    Some((ids.collect(), note))
}
