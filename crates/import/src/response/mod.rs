//! API responses, whole, streamed or in part.

mod candidate;
mod kobold;
mod listed;
mod mlx;
mod server;
mod step;
mod stream;
mod transcript;

pub use kobold::is_kobold_log;
pub use server::{has_result, is_response};
pub use step::{is_position, is_top_list};
pub use stream::{event_data, is_event_stream};

use crate::{job::Job, limits, problem, spelling::Spelling, tree::Node};
use nucleus_data::{Chosen, Imported, Message};
use nucleus_sampling::Engine;
use server::Api;
use step::{Listing, Step};
use transcript::Transcript;

/// Reads whole responses, or the events of a stream.
pub fn read(events: &[Node], job: &mut Job) -> Result<Imported, Message> {
    let mut transcript = Transcript::default();
    let mut failures = Vec::new();
    for (index, event) in events.iter().enumerate() {
        match transcript.add(event) {
            // One request of a batch may fail alone. A stream that fails is cut short.
            Err(failure) if event.get("custom_id").is_present() => failures.push(failure),
            added => added?,
        }
        job.reached(index, events.len());
    }
    let unread = || failures.first().cloned().unwrap_or_else(problem::unknown_shape);
    let api = transcript.api.ok_or_else(unread)?;
    let (mut steps, texts) = transcript.first_text();
    let is_mlx = transcript.engine == Some(Engine::MLX_LM.name);
    let is_spelled = respell(&mut steps);
    let lost_sampled = (is_mlx
        || is_spelled && transcript.engine.is_none() && !transcript.message.is_empty())
        && !mlx::find_sampled(&mut steps, &transcript.message);

    let count = steps.len();
    let mut imported = import(steps, api, transcript.engine)?;
    let mut note_if = |applies: bool, note: Message| imported.notes.extend(applies.then_some(note));
    note_if(texts > 1, Message::new("import.first_choice").with("count", texts));
    note_if(
        !failures.is_empty(),
        Message::new("import.failed_requests").with("count", failures.len()),
    );
    note_if(lost_sampled, Message::new("import.sampled_unknown"));
    let generated = transcript.generated.unwrap_or(0) as usize;
    // The token that ends a text may be counted and not listed.
    let unlisted =
        Message::new("import.fewer_positions").with("generated", generated).with("listed", count);
    note_if(generated > count + 1, unlisted);
    Ok(Imported { model: transcript.model, ..imported })
}

/// Reads positions that were copied out of a response.
pub fn read_positions(positions: &[Node]) -> Result<Imported, Message> {
    let mut steps: Vec<Step> = positions.iter().map(Step::of).collect();
    respell(&mut steps);
    let has_ranks = steps.iter().flat_map(|step| &step.listed).any(|listed| listed.rank.is_some());
    import(steps, Api::Chat, has_ranks.then_some(Engine::VLLM.name))
}

pub fn read_kobold_log(text: &str) -> Result<Imported, Message> {
    import(kobold::steps(text)?, Api::Kobold, None)
}

/// Turns tokens into their real bytes if they are spelled as in a vocabulary, and says if they were.
fn respell(steps: &mut [Step]) -> bool {
    let spelling =
        Spelling::of(steps.iter_mut().flat_map(Step::candidates).flat_map(|token| &token.bytes));
    for token in
        steps.iter_mut().flat_map(Step::candidates).filter(|_| spelling != Spelling::Literal)
    {
        token.bytes = token.bytes.take().map(|piece| spelling.decode(piece));
    }
    spelling != Spelling::Literal
}

fn import(mut steps: Vec<Step>, api: Api, engine: Option<&str>) -> Result<Imported, Message> {
    limits::check_positions(steps.len())?;
    listed::unlist_outsiders(&mut steps, engine == Some(Engine::VLLM.name));
    let notes = vec![Message::new("import.format.response").with("api", api.name())];
    let mut imported = Imported { notes, engine: engine.map(String::from), ..Imported::default() };

    let listed = || steps.iter().flat_map(|step| &step.listed);
    let mut first_label = 0;
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.listed.is_empty()) {
        imported.positions.push(step.position(index + 1, first_label)?);
        first_label += step.listed.len() as u32;
    }
    if imported.positions.is_empty() {
        let advice = Message::new("import.no_alternatives").with("parameters", api.parameters());
        imported.bare_text = steps.iter().filter_map(Step::chosen).collect();
        if !imported.bare_text.iter().any(|token: &Chosen| token.probability.is_some()) {
            return Err(advice);
        }
        imported.notes.push(advice);
        return Ok(imported);
    }
    imported.token_ids = listed().map(|token| token.id).collect::<Option<_>>().unwrap_or_default();
    if listed().any(|token| token.bytes.is_some()) {
        imported.labels = listed().map(|token| token.label()).collect();
    }
    imported.notes.push(Message::new(provenance(&steps, engine)));
    let left_out = steps.len() - imported.positions.len();
    if left_out > 0 {
        imported.notes.push(Message::new("import.positions_left_out").with("count", left_out));
    }
    Ok(imported)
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
    } else if engine == Some(Engine::MLX_LM.name) {
        "import.after_penalties"
    } else {
        "import.taken_as_raw"
    }
}
