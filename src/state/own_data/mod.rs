//! The user's own data: what is shown, what is being read, and how both relate to the keys.

mod input;
mod place;
mod preset;
mod reader;
mod rows;

pub use input::Input;
pub use place::Place;

use super::language::Language;
use super::lazy::{lazy_task, unreachable_code};
use super::link::{Cause, Layout, Params, View, keys};
use super::load::Load;
use super::reactive::effect;
use super::tasks::{Tasks, Turn, Turns};
use crate::browser::files::keep_files;
use crate::prelude::*;
use input::{Given, LINK_BYTES};
use js_sys::Array;
use nucleus_analysis::{Labels, Origin, Prefix, Source, clipped};
use nucleus_data::{Imported, Message, Unread};
use reader::Reader;
use rows::Rows;
use std::sync::Arc;

/// The strip under the chart shows the whole text; the line above it only the end.
const TOKENS_OF_CONTEXT: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportStatus {
    Idle,
    /// The share of the file that has been read.
    Reading(f64),
    /// A refusal, a question, a vocabulary or settings, with who gave the file, unless a key named it.
    Unread(Unread, Option<Cause>),
}

/// An input, with its answers and who gave it unless a key named it.
type Request = (Input, Option<(Cause, String)>);

#[derive(Clone, Copy)]
pub struct OwnData {
    pub place: Place,
    /// The last data that could be read. A later failure leaves it in place.
    pub imported: RwSignal<Option<Arc<Imported>>>,
    pub status: RwSignal<ImportStatus>,
    /// The panel for pasting and editing is open.
    pub panel_open: RwSignal<bool>,
    /// It is also on screen, which it is not in every view.
    pub panel_shown: RwSignal<bool>,
    /// What stands in its text area.
    pub pasted: RwSignal<String>,
    /// The text of `imported`, if a link can hold it.
    pub linked: StoredValue<String>,
    /// The files of `imported`.
    shown: StoredValue<Given>,
    /// The files that `status` is about.
    latest: StoredValue<Array>,
    /// What is being read, or was last.
    request: StoredValue<Option<Request>>,
    reader: Reader,
    rows: Rows,
    params: Params,
    language: Language,
    turns: Turns,
    tasks: Tasks,
}

impl OwnData {
    pub fn new(place: Place, params: Params, language: Language) -> Self {
        let own_data = Self {
            place,
            imported: RwSignal::new(None),
            status: RwSignal::new(ImportStatus::Idle),
            panel_open: RwSignal::new(false),
            panel_shown: RwSignal::new(false),
            pasted: RwSignal::default(),
            linked: StoredValue::default(),
            shown: StoredValue::new(Given::default()),
            latest: StoredValue::new(Array::new()),
            request: StoredValue::new(None),
            reader: Reader::new(),
            rows: Rows::new(),
            params,
            language,
            turns: Turns::default(),
            tasks: Tasks::new(),
        };
        effect(move || {
            params.example_choices();
            untrack(|| own_data.dismiss());
        });
        own_data
    }

    /// The files that are shown, or are about to be.
    pub fn files(self) -> Array {
        let latest = self.latest.get_value();
        let is_coming = untrack(|| self.is_reading()) && latest.length() > 0;
        if is_coming { latest } else { self.shown.read_value().files.clone() }
    }

    /// What is shown, if that is one text of at most so many bytes.
    pub async fn text(self, most_bytes: f64) -> String {
        self.shown.get_value().text(most_bytes).await
    }

    pub fn is_reading(self) -> bool {
        matches!(*self.status.read(), ImportStatus::Reading(_))
    }

    /// Why the data that an attribute or a link names could not be read.
    pub fn declared_failure(self) -> Option<Message> {
        let ImportStatus::Unread(unread, None) = &*self.status.read() else { return None };
        self.params.uses(self.place.example).then(|| unread.message())
    }

    /// Takes away a refusal or a question that the user has moved on from.
    pub fn dismiss(self) {
        if matches!(*self.status.read(), ImportStatus::Unread(..))
            && self.declared_failure().is_none()
        {
            self.status.set(ImportStatus::Idle);
        }
    }

    /// Shows what the user gave, read by the words in `answers`.
    pub fn open(self, input: Input, answers: String) {
        let opening = self.open_by(Cause::User, input, answers);
        // The status shows a failure.
        self.tasks.spawn(async move { _ = opening.await });
    }

    /// Reads again the files that the question was about.
    pub fn answer(self, answers: String) {
        self.open(Input::Files(self.latest.get_value()), answers);
    }

    /// Makes the keys name the data, and shows it unless another example has been chosen meanwhile.
    /// On failure, what was shown stays.
    pub fn open_by(
        self,
        cause: Cause,
        input: Input,
        answers: String,
    ) -> impl Future<Output = Result<(), Message>> {
        let interrupted = self.request.get_value().filter(|_| untrack(|| self.is_reading()));
        let (turn, params) = (self.begin(&input, Some((cause, answers.clone()))), self.params);
        let choices = untrack(|| params.example_choices());
        async move {
            if self.read(turn, input, answers, Some(cause)).await?
                && params.example_choices() == choices
            {
                params.set_by(cause, self.place.shown_by, self.place.example);
                // These views would not show it.
                if cause == Cause::User
                    && [View::Lesson, View::Generate].contains(&params.get(keys::VIEW))
                {
                    params.set(keys::VIEW, View::Explore);
                }
            }
            // Settings leave the source as it is, even one that was still on its way.
            if turn.is_latest()
                && matches!(
                    *self.status.read_untracked(),
                    ImportStatus::Unread(Unread::Settings(_), _)
                )
            {
                interrupted.into_iter().for_each(|request| self.resume(request));
            }
            Ok(())
        }
    }

    /// Reads again what could not be read for want of the app's own code.
    pub fn retry(self) {
        let lacked_code = matches!(
            &*self.status.read(),
            ImportStatus::Unread(unread, _) if unread.message() == unreachable_code()
        );
        self.request
            .get_value()
            .filter(|_| lacked_code)
            .into_iter()
            .for_each(|request| self.resume(request));
    }

    fn resume(self, (input, giver): Request) {
        let Some((cause, answers)) = giver else { return self.follow(Some(input)) };
        let opening: std::pin::Pin<Box<dyn Future<Output = _>>> =
            Box::pin(self.open_by(cause, input, answers));
        self.tasks.spawn(async move { _ = opening.await });
    }

    /// Reads what the keys already name. Without an input, it forgets the data.
    pub fn follow(self, input: Option<Input>) {
        let Some(input) = input else {
            self.turns.take();
            self.shown.set_value(Given::default());
            self.imported.set(None);
            return self.status.set(ImportStatus::Idle);
        };
        let (turn, answers) = (self.begin(&input, None), self.params.get(self.place.kind));
        self.tasks.spawn(async move { _ = self.read(turn, input, answers, None).await });
    }

    /// Follows a link that holds no data to what the tab has kept, unless there is data already.
    pub fn follow_bare_link(self) {
        let has_some = self.imported.read().is_some() || self.is_reading();
        let name = self.place.kept[usize::from(self.params.uses(self.place.example))];
        if !has_some && self.params.layout == Layout::Page {
            self.follow(Some(Input::Kept(name)));
        }
    }

    fn begin(self, input: &Input, giver: Option<(Cause, String)>) -> Turn {
        self.request.set_value(Some((input.clone(), giver)));
        self.status.set(ImportStatus::Reading(0.0));
        self.latest.set_value(if let Input::Files(files) = input {
            files.clone()
        } else {
            Array::new()
        });
        self.turns.take()
    }

    /// False if there was no data to show, or a later request has taken over.
    async fn read(
        self,
        turn: Turn,
        input: Input,
        answers: String,
        cause: Option<Cause>,
    ) -> Result<bool, Message> {
        let is_kept = matches!(input, Input::Kept(_));
        let (own, fetched) = (self, input.fetch(answers).await.transpose());
        let fetched = match fetched {
            _ if !turn.is_latest() => return Ok(false),
            Some(fetched) => fetched,
            None => {
                self.status.set(ImportStatus::Idle);
                return Ok(false);
            }
        };
        let shown = lazy_task!(|own: OwnData,
                                turn: Turn,
                                fetched: Result<Given, Message>,
                                cause: Option<Cause>,
                                is_kept: bool|
         -> bool { own.show(turn, fetched, cause, is_kept).await });
        shown.await.inspect_err(|failure| {
            if turn.is_latest() && untrack(|| self.is_reading()) {
                self.status.set(ImportStatus::Unread(failure.clone().into(), cause));
            }
        })
    }

    async fn show(
        self,
        turn: Turn,
        fetched: Result<Given, Message>,
        cause: Option<Cause>,
        is_kept: bool,
    ) -> Result<bool, Message> {
        let (given, mut outcome) = match fetched {
            Ok(given) => self.parse(turn, given, cause).await,
            Err(failure) => (Given::default(), Err(failure.into())),
        };
        let text = if outcome.is_ok() { given.text(LINK_BYTES).await } else { String::new() };
        if !turn.is_latest() {
            return outcome.map(|_| false).map_err(|unread| unread.message());
        }
        self.latest.set_value(given.files.clone());
        if let (Err(Unread::Settings(settings)), Some(cause)) = (&outcome, cause) {
            self.language.need("engines");
            let Err(refusal) = untrack(|| preset::apply(self.params, cause, settings)) else {
                self.status
                    .set(ImportStatus::Unread(Unread::Settings(settings.clone()), Some(cause)));
                return Ok(false);
            };
            outcome = Err(refusal.into());
        }
        let imported = outcome.map_err(|unread| {
            self.status.set(ImportStatus::Unread(unread.clone(), cause));
            unread.message()
        })?;
        self.linked.set_value(text.clone());
        if cause.is_some() || is_kept {
            self.name_in_keys(&given, text, cause);
        }
        self.shown.set_value(given);
        self.rows.forget();
        self.imported.set(Some(Arc::new(imported)));
        self.status.set(ImportStatus::Idle);
        Ok(true)
    }

    async fn parse(
        self,
        turn: Turn,
        given: Given,
        cause: Option<Cause>,
    ) -> (Given, reader::Outcome) {
        self.language.need("import");
        let report = self.tasks.listener(move |share| {
            if turn.is_latest() {
                self.status.set(ImportStatus::Reading(share.as_f64().unwrap_or(0.0)));
            }
        });
        let is_shown = self.params.uses(self.place.example) && self.imported.read().is_some();
        let shown = (is_shown && cause.is_some()).then(|| self.shown.get_value());
        // Only a user is there to be asked what the numbers are.
        self.reader.read(given, shown, cause != Some(Cause::User), &report).await
    }

    fn name_in_keys(self, Given { files, answers }: &Given, text: String, cause: Option<Cause>) {
        if let Some(cause) = cause {
            let names = &self.place.kept[..=usize::from(text.is_empty())];
            for name in names.iter().filter(|_| self.params.layout == Layout::Page) {
                keep_files(name, files, answers);
            }
            if files.get(0) != self.shown.read_value().files.get(0) {
                self.params.set_by(cause, self.place.position, 1);
                if cause == Cause::User {
                    self.params.disown_prompt();
                }
            }
        }
        let cause = cause.unwrap_or(Cause::Script);
        self.params.set_by(cause, self.place.data, text);
        self.params.set_by(cause, self.place.kind, answers.clone());
    }

    /// The import, if it is a response of several positions.
    pub fn response(self) -> Option<Arc<Imported>> {
        self.imported.get().filter(|imported| imported.positions.len() > 1)
    }

    pub fn source(self, index: usize, prompt: String) -> Load<Source> {
        let Some(imported) = self.imported.get() else {
            return match self.status.get() {
                ImportStatus::Reading(_) => Load::Pending,
                ImportStatus::Unread(Unread::Ask(_), _) => {
                    Load::Failed(Message::new("own.unanswered"))
                }
                _ => Load::Failed(self.declared_failure().unwrap_or(Message::new("own.missing"))),
            };
        };
        let Some(position) = imported.positions.get(index) else {
            return Load::Failed(match imported.positions.len() {
                0 => Message::new("own.no_alternatives"),
                count => Message::new("own.no_position").with("n", count),
            });
        };
        let earlier = &imported.positions[index.saturating_sub(TOKENS_OF_CONTEXT)..index];
        let chosen = earlier.iter().flat_map(|position| &position.chosen);
        let prefix = Prefix {
            prompt: prompt + if index > TOKENS_OF_CONTEXT { "…" } else { "" },
            generated: chosen.flat_map(|chosen| clipped(&chosen.token).into_owned()).collect(),
            ..Prefix::default()
        };
        let labels = Labels::Imported(imported.clone(), position.first_label as usize);
        let distribution = if imported.condensed.is_empty() {
            position.distribution.clone()
        } else {
            match self.rows.get(index, self.reader, self.shown.get_value()) {
                Load::Ready(row) => row,
                Load::Failed(failure) => return Load::Failed(failure),
                Load::Pending => return Load::Pending,
            }
        };
        let rank = position.chosen.as_ref().and_then(|chosen| chosen.rank);
        let actual = rank.and_then(|rank| distribution.ids().get(rank as usize).copied());
        let source = Source::new(distribution, labels, Origin::Own(imported.model.clone()), prefix);
        Load::Ready(Source { actual, ..source })
    }
}
