//! Records the examples, the vocabulary and the runs in float32.

#[cfg(not(target_arch = "wasm32"))]
mod recorder {
    use nucleus_data::{ModelInfo, Preview, encode};
    use nucleus_model::{Float, Loader, Recordings, Runner, logit_bytes};
    use nucleus_sampling::Distribution;
    use std::error::Error;
    use std::path::PathBuf;

    pub fn record() -> Result<(), Box<dyn Error>> {
        let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
        let [model, assets] = &folders[..] else {
            return Err("usage: record <model folder> <assets folder>".into());
        };
        let Recordings { prompts, requests } = Recordings::read(assets)?;
        let mut model = Loader::<Float>::read_folder(ModelInfo::base(), model)?;
        let write = |name: &str, bytes: Vec<u8>| {
            println!("Writing {name}");
            std::fs::write(assets.join(name), bytes)
        };

        write("vocabulary.bin", encode(model.vocabulary()))?;
        for (name, prompt) in prompts {
            let tokens = model.encode(&prompt)?;
            let logits = model.logits(&tokens)?;
            write(&format!("examples/{name}.logits"), logit_bytes(&logits))?;
            let distribution = Distribution::from_logits(logits)?;
            let preview =
                Preview::new(model.info(), &prompt, &tokens, &distribution, model.vocabulary());
            write(&format!("examples/{name}.preview"), encode(&preview))?;
        }
        for (name, requests) in requests {
            let runs = requests.into_iter().map(|request| Runner::complete(&mut model, request));
            write(&format!("runs/{name}.bin"), encode(&runs.collect::<Result<Vec<_>, _>>()?))?;
        }
        Ok(())
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    if let Err(error) = recorder::record() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
