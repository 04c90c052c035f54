//! The model in its worker: loading it, and asking it.

use crate::browser::files::{has_file, parse_url};
use crate::browser::js::{self, settled};
use crate::browser::workers::{WorkerClient, forget_model, is_model_cached};
use crate::prelude::*;
use crate::state::language::Language;
use crate::state::link::{Params, keys};
use crate::state::reactive::{Condition, effect, on_removal};
use crate::state::tasks::{Tasks, Turn, Turns};
use js_sys::{Promise, Uint8Array, Uint32Array};
use nucleus_data::{Message, ModelInfo, Passage, Request, Run, decode, encode, logits_from};
use nucleus_sampling::Distribution;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModelStatus {
    Absent,
    /// The share that has arrived.
    Loading(f64),
    Ready,
}

#[derive(Clone, Copy)]
pub struct LiveModel {
    params: Params,
    /// The one that the worker was last asked to load.
    loaded: StoredValue<&'static ModelInfo>,
    pub status: RwSignal<ModelStatus>,
    /// The last thing that went wrong.
    pub problem: RwSignal<Option<Message>>,
    /// Why the browser could not keep the model that is loaded.
    pub not_kept: RwSignal<Option<Message>>,
    /// Where its files are, if not on the hub.
    pub folder: StoredValue<Option<String>>,
    is_idle: Condition,
    worker: StoredValue<WorkerClient>,
    /// Its removal from the browser's cache, which a new download must wait for.
    removal: StoredValue<Option<Promise>>,
    language: Language,
    turns: Turns,
    tasks: Tasks,
}

impl LiveModel {
    pub fn new(language: Language, params: Params) -> Self {
        let (status, worker) = (RwSignal::new(ModelStatus::Absent), WorkerClient::new("model"));
        let model = Self {
            params,
            loaded: StoredValue::new(ModelInfo::base()),
            status,
            problem: RwSignal::new(None),
            not_kept: RwSignal::new(None),
            folder: StoredValue::new(None),
            is_idle: Condition::new(move || !matches!(status.get(), ModelStatus::Loading(_))),
            worker: StoredValue::new(worker.clone()),
            removal: StoredValue::new(None),
            language,
            turns: Turns::default(),
            tasks: Tasks::new(),
        };
        on_removal(move || worker.stop());
        effect(move || model.drop_other());
        model
    }

    /// The model that the keys name.
    pub fn info(self) -> &'static ModelInfo {
        self.params.get(keys::MODEL)
    }

    fn drop_other(self) {
        if self.info() != self.loaded.get_value() {
            self.loaded.set_value(self.info());
            self.unload();
        }
    }

    pub fn is_ready(self) -> bool {
        self.status.get() == ModelStatus::Ready && self.info() == self.loaded.get_value()
    }

    /// Starts the download, unless it has been started. It goes on whoever waits for it.
    pub async fn load(self) -> Result<(), Message> {
        self.drop_other();
        if self.status.get() == ModelStatus::Absent {
            let turn = self.turns.take();
            self.show(ModelStatus::Loading(0.0), None);
            self.tasks.spawn(async move {
                match self.download(turn).await {
                    _ if !turn.is_latest() => {}
                    Ok(warning) => {
                        self.not_kept.set(warning);
                        self.show(ModelStatus::Ready, None);
                    }
                    Err(problem) => self.stop(Some(problem)),
                }
            });
        }
        self.is_idle.wait().await;
        if self.is_ready() {
            Ok(())
        } else {
            Err(self.problem.get().unwrap_or(Message::new("worker.stopped")))
        }
    }

    async fn download(self, turn: Turn) -> Result<Option<Message>, Message> {
        self.language.need("model");
        self.language.is_loaded.wait().await;
        self.removed().await;
        if !has_file("workers/model.wasm") {
            return Err(Message::new("live.not_offline"));
        }
        if !turn.is_latest() {
            return Ok(None);
        }
        let folder = self.folder.get_value().filter(|folder| !folder.is_empty());
        let url = folder.map(|folder| {
            js::field(
                &parse_url(&[folder.trim_end_matches('/'), "/", self.info().folder].concat()),
                "href",
            )
        });
        let request =
            js::object(&[("model", self.info().name.into()), ("url", url.unwrap_or_default())]);
        let report = self.tasks.listener(move |progress| {
            if turn.is_latest() {
                let share = js::field(&progress, "share").as_f64().unwrap_or(0.0);
                let is_stalled = js::field(&progress, "stalled").is_truthy();
                self.show(
                    ModelStatus::Loading(share),
                    is_stalled.then(|| Message::new("model.waiting")),
                );
            }
        });
        Ok(Message::from_js(
            &settled(self.worker.get_value().call("load", &request, &report)).await?,
        ))
    }

    fn show(self, status: ModelStatus, problem: Option<Message>) {
        self.status.set(status);
        self.problem.set(problem);
    }

    fn stop(self, problem: Option<Message>) {
        self.turns.take();
        self.worker.read_value().stop();
        self.show(ModelStatus::Absent, problem);
    }

    /// Cancels a download, or frees the model's memory.
    pub fn unload(self) {
        self.stop(None);
    }

    /// Also takes it out of the browser's cache.
    pub fn remove(self) {
        self.unload();
        self.removal.set_value(Some(forget_model()));
    }

    async fn removed(self) {
        if let Some(removal) = self.removal.get_value() {
            _ = settled(removal).await;
        }
    }

    pub async fn is_cached(self) -> bool {
        self.removed().await;
        settled(is_model_cached(self.info().name)).await.is_ok_and(|cached| cached.is_truthy())
    }

    async fn ask(self, method: &str, input: JsValue, report: JsValue) -> Result<JsValue, Message> {
        self.is_idle.wait().await;
        if !self.is_ready() {
            return Err(Message::new("live.not_loaded"));
        }
        settled(self.worker.get_value().call(method, &input, &report)).await
    }

    pub async fn encode(self, prompt: &str) -> Result<Vec<u32>, Message> {
        let ids =
            self.ask("encode", self.info().templated(prompt).into(), JsValue::UNDEFINED).await?;
        Ok(ids.unchecked_into::<Uint32Array>().to_vec())
    }

    pub async fn predict(self, tokens: &[u32]) -> Result<Distribution, Message> {
        let logits =
            self.ask("logits", Uint32Array::from(tokens).into(), JsValue::UNDEFINED).await?;
        Distribution::from_logits(logits_from(&js::bytes(logits)))
            .map_err(|cause| Message::new("app.failed").with("cause", cause))
    }

    /// A text sampled as `params` say.
    pub fn request(self, params: Params, prompt: &str, max_tokens: usize) -> Request {
        let plan = params.plan();
        Request {
            model: self.info(),
            engine: plan.engine.name.into(),
            order: params.get(keys::ORDER),
            settings: plan.settings,
            penalties: plan.penalties,
            choices: plan.choices,
            seed: plan.seed,
            ..Request::new(prompt, plan.strategy, max_tokens)
        }
    }

    /// Writes whole texts together. `on_progress` hears of them as they grow.
    pub async fn run(
        self,
        requests: &[Request],
        on_progress: Box<dyn Fn(Vec<Run>)>,
    ) -> Result<Vec<Run>, Message> {
        let read = |bytes| decode::<Vec<Run>>(&js::bytes(bytes));
        let report =
            self.tasks.listener(move |bytes| read(bytes).into_iter().for_each(&on_progress));
        let answer =
            self.ask("run", Uint8Array::from(&encode(&requests)[..]).into(), report).await?;
        read(answer).ok_or(Message::new("worker.stopped"))
    }

    /// What the model predicts along `text`. `report` hears the share that is read.
    pub async fn read(self, prompt: &str, text: &str, report: JsValue) -> Result<Passage, Message> {
        let input = js::object(&[("prompt", prompt.into()), ("text", text.into())]);
        let passage = decode::<Passage>(&js::bytes(self.ask("read", input, report).await?));
        passage
            .filter(|passage| !passage.tokens.is_empty())
            .ok_or(Message::new("writing.too_short"))
    }

    /// Ends every run that is under way.
    pub fn stop_runs(self) {
        self.tasks.spawn(async move {
            _ = self.ask("stop", JsValue::UNDEFINED, JsValue::UNDEFINED).await;
        });
    }
}
