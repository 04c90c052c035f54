//! API responses, whole or streamed.

mod listed;
mod server;
mod step;
mod stream;
mod transcript;
mod wire;

pub use stream::{event_data, is_event_stream};

use crate::json::{self, Members, Shape};
use crate::problem::{self, MAX_POSITIONS};
use crate::{number::is_number, progress::Progress};
use nucleus_data::{Imported, Message, Vocabulary};
use nucleus_sampling::Engine;
use step::{Listing, Step};
use transcript::Transcript;
use wire::Event;

/// Every response, event and error body has one of these.
const TELLING_FIELDS: [&str; 12] = [
    "choices",
    "candidates",
    "completion_probabilities",
    "logprobs",
    "modelVersion",
    "response",
    "object",
    "type",
    "done",
    "stop",
    "error",
    "detail",
];

/// Those fields' names are also words, which an object of token to value gives a number.
pub fn is_response(members: &Members) -> bool {
    let mut fields = TELLING_FIELDS.iter().filter_map(|name| members.get(name));
    fields.any(|value| !is_number(value.trim_matches('"')))
}

/// One token with its alternatives, copied out of a response.
pub fn is_position(members: &Members) -> bool {
    members.get("token").is_some()
        && ["top_logprobs", "top_probs"].iter().any(|name| {
            members.get(name).is_some_and(|list| list.starts_with('[') && list.contains('{'))
        })
}

/// A response's `logprobs` member, copied out of it.
pub fn is_logprobs(members: &Members) -> bool {
    ["content", "top_logprobs", "topCandidates"]
        .iter()
        .any(|name| members.get(name).is_some_and(|list| list.starts_with('[')))
}

/// The least response that holds these logprobs.
pub fn around_logprobs(logprobs: &str) -> String {
    [r#"{"logprobs":"#, logprobs, "}"].concat()
}

/// `text` is any number of JSON events, or lists of them.
pub fn read(text: &str, progress: &mut Progress) -> Result<Imported, Message> {
    let mut transcript = Transcript::default();
    let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Shape<Event, Event>>();
    while let Some(document) = documents.next() {
        match document.map_err(json::explain)? {
            Shape::Object(event) => transcript.add(event)?,
            list => list.into_list().into_iter().try_for_each(|event| transcript.add(event))?,
        }
        progress.reached(documents.byte_offset(), text.len());
    }
    let api = transcript.api.ok_or_else(|| Message::new("import.unknown_json"))?;
    let (mut steps, texts) = transcript.first_text();
    if steps.len() > MAX_POSITIONS {
        return Err(problem::too_many_positions());
    }
    listed::unlist_outsiders(&mut steps, transcript.engine == Some(Engine::VLLM.name));

    let mut positions = Vec::new();
    let mut labels = Vocabulary::default();
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.listed.is_empty()) {
        positions.push(step.position(index + 1, labels.len() as u32)?);
        step.listed.iter().for_each(|candidate| labels.push(&candidate.bytes));
    }
    if positions.is_empty() {
        return Err(Message::new("import.no_alternatives").with("parameters", api.parameters()));
    }

    let mut notes = vec![Message::new("import.format.response").with("api", api.name())];
    notes.push(Message::new(provenance(&steps, transcript.engine)));
    if texts > 1 {
        notes.push(Message::new("import.first_choice").with("count", texts));
    }
    if positions.len() < steps.len() {
        let count = steps.len() - positions.len();
        notes.push(Message::new("import.positions_left_out").with("count", count));
    }
    let ids = steps.iter().flat_map(|step| &step.listed).map(|candidate| candidate.id);
    Ok(Imported {
        positions,
        labels,
        token_ids: ids.collect::<Option<_>>().unwrap_or_default(),
        notes,
        model: transcript.model,
        engine: transcript.engine.map(String::from),
        table: None,
    })
}

/// The note on whether the probabilities are the model's own.
fn provenance(steps: &[Step], engine: Option<&str>) -> &'static str {
    let any_listing = |listing| steps.iter().any(|step| step.listing == listing);
    if any_listing(Listing::AfterSampling) {
        "import.after_sampling"
    } else if steps.iter().any(Step::has_masked) {
        "import.already_cut"
    } else if any_listing(Listing::PerhapsAfterSampling) {
        "import.perhaps_after_sampling"
    } else if engine == Some(Engine::SGLANG.name) {
        "import.already_heated"
    } else {
        "import.taken_as_raw"
    }
}
