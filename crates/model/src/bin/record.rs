//! Records, in float32, what `assets/` lists for one model.

#[cfg(not(target_arch = "wasm32"))]
mod recorder {
    use nucleus_data::{GridCell, GridText, ModelInfo, Passage, Preview, Run, TextGrid, encode};
    use nucleus_model::{Float, Loader, Model, Recordings, Runner, logit_bytes};
    use nucleus_sampling::Distribution;
    use std::path::Path;

    type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

    const USAGE: &str = "usage: record <model folder> <assets folder> [<model name> | grid]";
    /// As many texts as are written at once. They must fit in the key-value cache together.
    const BATCH: usize = 24;

    struct Recorder<'a> {
        model: Model<Float>,
        lists: Recordings,
        assets: &'a Path,
    }

    impl Recorder<'_> {
        fn write(&self, name: &str, bytes: &[u8]) -> Result {
            println!("Writing {name}");
            Ok(std::fs::write(self.assets.join(name), bytes)?)
        }

        fn examples(&mut self) -> Result {
            let info = self.model.info();
            for (name, example) in self.lists.examples.iter().filter(|(_, one)| one.model == info) {
                let tokens = self.model.encode(&example.templated())?;
                let logits = self.model.logits(&tokens)?;
                self.write(&format!("examples/{name}.logits"), &logit_bytes(&logits))?;
                let distribution = Distribution::from_logits(logits)?;
                let vocabulary = self.model.vocabulary();
                let preview = Preview::new(example.clone(), &tokens, &distribution, vocabulary);
                self.write(&format!("examples/{name}.preview"), &encode(&preview))?;
            }
            Ok(())
        }

        fn runs(&mut self) -> Result {
            self.write("vocabulary.bin", &encode(self.model.vocabulary()))?;
            for (name, requests) in &self.lists.requests {
                let runs =
                    requests.iter().map(|one| Runner::complete(&mut self.model, one.clone()));
                let runs = runs.collect::<std::result::Result<Vec<_>, _>>()?;
                self.write(&format!("runs/{name}.bin"), &encode(&runs))?;
            }
            Ok(())
        }

        fn passages(&mut self) -> Result {
            let model = self.model.info();
            let own = self.lists.passages.iter().filter(|(_, request)| request.model == model);
            let (names, requests): (Vec<_>, Vec<_>) = own.map(|(a, b)| (a, b.clone())).unzip();
            let runs = Runner::complete_together(&mut self.model, &requests)?;
            for (name, Run { request, tokens, .. }) in names.into_iter().zip(runs) {
                let mut text = self.model.encode(&model.templated(&request.prompt))?;
                let start = text.len();
                text.extend(tokens.iter().map(|token| token.step.id));
                let tokens = self.model.read(&text, start)?;
                let passage = Passage { model, prompt: request.prompt, tokens };
                self.write(&format!("texts/{name}.bin"), &encode(&passage))?;
            }
            Ok(())
        }

        fn grid(&mut self) -> Result {
            let mut runs = Vec::new();
            for batch in self.lists.grid.chunks(BATCH) {
                runs.extend(Runner::complete_together(&mut self.model, batch)?);
                println!("{} of {} texts", runs.len(), self.lists.grid.len());
            }
            let text = |run: &Run| GridText {
                text: run.text(),
                perplexity: run.perplexity,
                repetition_rate: run.repetition_rate,
            };
            let cell = |runs: &[Run]| GridCell {
                temperature: runs[0].request.settings.temperature,
                top_p: runs[0].request.settings.top_p,
                texts: runs.iter().map(text).collect(),
            };
            let cells = runs.chunk_by(|a, b| a.request.settings == b.request.settings).map(cell);
            let prompt = runs.first().ok_or("the grid is empty")?.request.prompt.clone();
            let grid = TextGrid { model: self.model.info(), prompt, cells: cells.collect() };
            self.write("texts/grid.bin", &encode(&grid))
        }
    }

    pub fn record() -> Result {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        let ([folder, assets], rest) = arguments.split_first_chunk().ok_or(USAGE)?;
        let info = match rest {
            [] => ModelInfo::base(),
            [grid] if grid == "grid" => ModelInfo::base(),
            [name] => ModelInfo::named(name).ok_or(format!("assets/models.json lacks {name}"))?,
            _ => return Err(USAGE.into()),
        };
        let assets = Path::new(assets);
        let lists = Recordings::read(assets)?;
        let model = Loader::read_folder(info, Path::new(folder))?;
        let mut recorder = Recorder { model, lists, assets };
        if rest == ["grid"] {
            return recorder.grid();
        }
        recorder.examples()?;
        if info == ModelInfo::base() {
            recorder.runs()?;
        }
        recorder.passages()
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    if let Err(error) = recorder::record() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
