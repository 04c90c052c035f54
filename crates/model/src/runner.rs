//! Turns a [`Request`] into a [`Run`], one token at a time.

use crate::{Error, Matrix, Model};
use nucleus_data::{Ending, MAX_BEAM_WIDTH, Request, Run, RunToken, Vocabulary};
use nucleus_sampling::decoding::{self, Branch, Decoder, Finish, Plan, Step, Strategy};
use nucleus_sampling::{Context, Engine};

/// A request under way. Several can take turns on one model.
pub struct Runner {
    request: Request,
    decoder: Decoder,
    ending: Option<Ending>,
}

impl Runner {
    /// Starts on `request`.
    ///
    /// # Errors
    /// When the model cannot take it.
    pub fn new<M: Matrix>(model: &Model<M>, request: Request) -> Result<Self, Error> {
        if request.model != model.info() {
            return Err(Error::NotLoaded);
        }
        if let Strategy::Beam { width } = request.strategy
            && !(1..=MAX_BEAM_WIDTH).contains(&width)
        {
            return Err(Error::BeamWidth);
        }
        let prompt = model.encode(&request.model.templated(&request.prompt))?;
        let tokens = [&prompt[..], &request.generated].concat();
        model.check(&tokens)?;
        let engine = Engine::named(&request.engine).ok_or(Error::BadRequest)?;
        let plan = Plan {
            strategy: request.strategy,
            engine: engine.reordered(&request.order),
            settings: request.settings,
            penalties: request.penalties,
            choices: request.choices.clone(),
            seed: request.seed,
            max_tokens: request.max_tokens.min(model.info().context - tokens.len()),
        };
        let decoder = Decoder::new(plan, Context { tokens: &tokens, prompt_length: prompt.len() });
        Ok(Self { request, decoder, ending: None })
    }

    /// The whole answer to `request`.
    ///
    /// # Errors
    /// As for [`new`](Self::new) and [`advance`](Self::advance).
    pub fn complete<M: Matrix>(model: &mut Model<M>, request: Request) -> Result<Run, Error> {
        let mut runner = Self::new(model, request)?;
        while runner.advance(model)? {}
        Ok(runner.run(model.vocabulary()))
    }

    /// The whole answers to `requests`, written together.
    ///
    /// # Errors
    /// As for [`complete`](Self::complete).
    pub fn complete_together<M: Matrix>(
        model: &mut Model<M>,
        requests: &[Request],
    ) -> Result<Vec<Run>, Error> {
        let runners = requests.iter().map(|request| Self::new(model, request.clone()));
        let mut runners = runners.collect::<Result<Vec<_>, _>>()?;
        while Self::advance_together(model, &mut runners)? {}
        Ok(runners.iter().map(|runner| runner.run(model.vocabulary())).collect())
    }

    /// Advances all of `runners` in one pass of the model. Tells whether any has more to come.
    ///
    /// # Errors
    /// As for [`advance`](Self::advance).
    pub fn advance_together<M: Matrix>(
        model: &mut Model<M>,
        runners: &mut [Self],
    ) -> Result<bool, Error> {
        let running = runners.iter().filter(|runner| runner.ending.is_none());
        model.look_ahead(&running.flat_map(|runner| runner.decoder.pending()).collect::<Vec<_>>());
        runners.iter_mut().try_fold(false, |more, runner| Ok(runner.advance(model)? || more))
    }

    /// Adds a token, unless the run has ended. Tells whether there is more to come.
    ///
    /// # Errors
    /// When the settings, the penalties or the choices cannot be applied.
    pub fn advance<M: Matrix>(&mut self, model: &mut Model<M>) -> Result<bool, Error> {
        if self.ending.is_none() {
            let finish = self.decoder.advance(model)?;
            let cut_short = self.decoder.steps().len() < self.request.max_tokens;
            self.ending = finish.map(|finish| match finish {
                Finish::EndToken => Ending::EndToken,
                Finish::Length if cut_short => Ending::ContextFull,
                Finish::Length => Ending::Length,
            });
        }
        Ok(self.ending.is_none())
    }

    /// Ends the run where it is.
    pub fn stop(&mut self) {
        self.ending.get_or_insert(Ending::Stopped);
    }

    /// The run so far.
    pub fn run(&self, vocabulary: &Vocabulary) -> Run {
        let (earlier, steps) = (&self.request.generated, self.decoder.steps());
        let ids: Vec<u32> = earlier.iter().copied().chain(steps.iter().map(|s| s.id)).collect();
        let repeated = &decoding::repeated(&ids)[earlier.len()..];
        let bytes = |id: u32| vocabulary.get(id as usize).unwrap_or_default().to_vec();
        let token =
            |(&step, &repeated): (&Step, &bool)| RunToken { step, bytes: bytes(step.id), repeated };
        let spelled = |step: &Vec<Branch>| step.iter().map(|&one| (one, bytes(one.id))).collect();
        Run {
            request: self.request.clone(),
            tokens: steps.iter().zip(repeated).map(token).collect(),
            perplexity: decoding::perplexity(steps),
            repetition_rate: decoding::repetition_rate(repeated),
            beam_tree: self.decoder.beam_tree().iter().map(spelled).collect(),
            ending: self.ending,
        }
    }
}
