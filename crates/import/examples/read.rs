//! Prints what the importer makes of some files: `cargo run -p nucleus-import --example read FILE…`
//! Answer a question with `--kind=` and the words that it lists.

use nucleus_data::{Answers, Imported, Message, Unread};
use std::{collections::HashMap, error::Error, process::ExitCode};

const RANKS_SHOWN: usize = 20;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let catalogue: HashMap<String, String> =
        serde_json::from_str(include_str!("../../../assets/lang/en/import.json"))?;
    let in_english = |message: &Message| {
        let fill =
            |text: String, (name, value): &(_, String)| text.replace(&format!("{{{name}}}"), value);
        message.values.iter().fold(catalogue[&message.key].clone(), fill)
    };

    let (options, paths): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--kind="));
    let answers = options.first().map_or("", |option| &option["--kind=".len()..]);
    let answers = Answers::parse(answers).ok_or("--kind has a word that is not an answer")?;
    let files = paths.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
    match nucleus_import::read(&files, answers, &mut |_| {}) {
        Ok(imported) => {
            imported.notes.iter().for_each(|note| eprintln!("{}", in_english(note)));
            print(&imported);
            Ok(ExitCode::SUCCESS)
        }
        Err(unread) => {
            eprintln!("{}", in_english(&unread.message()));
            if let Unread::Ask(question) = unread {
                for (name, answers) in question.options {
                    eprintln!("  --kind={answers}: {}", in_english(&name));
                }
            }
            Ok(ExitCode::FAILURE)
        }
    }
}

fn print(imported: &Imported) {
    println!("model {:?}, engine {:?}", imported.model, imported.engine);
    for token in &imported.bare_text {
        println!("then \"{}\" at {:.6?}", token.token.escape_ascii(), token.probability);
    }
    for position in &imported.positions {
        let distribution = &position.distribution;
        if let Some(chosen) = &position.chosen {
            print!("chose \"{}\" at rank {:?}; ", chosen.token.escape_ascii(), chosen.rank);
        }
        match distribution.unlisted() {
            Some(unlisted) => println!("unlisted {unlisted:.6}"),
            None if distribution.is_partial() => println!("only the top; shares among those"),
            None => println!("complete, {} tokens", distribution.vocabulary_listed()),
        }
        let weight = |logit: f64| (logit - distribution.logit(0)).exp();
        let total: f64 = distribution.logits().iter().copied().map(weight).sum();
        let scale = (1.0 - distribution.unlisted().unwrap_or(0.0)) / total;
        for (rank, &id) in distribution.ids().iter().enumerate().take(RANKS_SHOWN) {
            let probability = weight(distribution.logit(rank)) * scale;
            let index = (position.first_label + id) as usize;
            match imported.labels.get(index) {
                Some(label) => println!("  {probability:.6} \"{}\"", label.escape_ascii()),
                None => {
                    println!(
                        "  {probability:.6} #{}",
                        imported.token_ids.get(index).unwrap_or(&id)
                    );
                }
            }
        }
    }
}
