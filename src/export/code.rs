//! The current setting as code for a real engine. Every value is spelled out, because each engine
//! has its own defaults.

use nucleus_sampling::{Engine, Order, Parameter, Penalties, Settings, Stage};
use nucleus_words::{Words, summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Transformers,
    Vllm,
    LlamaCpp,
    OpenAi,
}

/// A hosted API in OpenAI's style: the textbook's order, and no temperature above 2.
const HOSTED: Engine = Engine {
    name: "openai",
    limits: Engine::VLLM.limits.split_at(1).1,
    order: Order::of(&[Stage::Temperature, Stage::TopP]),
    ..Engine::TEXTBOOK
};

impl Target {
    pub const ALL: [Self; 4] = [Self::Transformers, Self::Vllm, Self::LlamaCpp, Self::OpenAi];

    pub fn engine(self) -> Engine {
        [Engine::TRANSFORMERS, Engine::VLLM, Engine::LLAMA_CPP, HOSTED][self as usize]
    }

    pub fn code(self, from: &Engine, settings: &Settings, penalties: &Penalties) -> String {
        let Penalties { repetition, frequency, presence } = penalties;
        // Transformers insists on floats, so 1 is written 1.0.
        let float = |value: &f64| {
            if value.fract() == 0.0 { format!("{value}.0") } else { value.to_string() }
        };
        let engine = self.engine();
        let stages: Vec<Stage> = summary::shown_stages(from, settings)
            .filter(|stage| engine.order.contains(stage))
            .collect();
        let spelled = |form: fn(&str, String) -> String| -> String {
            let parameters = Parameter::all().filter(|parameter| stages.contains(&parameter.stage));
            let each = parameters.map(|parameter| {
                let (info, value) = (parameter.info(), settings.get(parameter));
                form(
                    engine.spelling(info.key, info.spellings),
                    if info.scale.whole { value.to_string() } else { float(&value) },
                )
            });
            each.collect()
        };
        let (filters, repetition) =
            (spelled(|key, value| format!("    {key}={value},\n")), float(repetition));
        let repeat = format!("    repetition_penalty={repetition},\n");
        match self {
            Self::Transformers if settings.temperature == 0.0 => {
                format!("model.generate(\n    **inputs,\n    do_sample=False,\n{repeat})")
            }
            Self::Transformers => {
                format!("model.generate(\n    **inputs,\n    do_sample=True,\n{filters}{repeat})")
            }
            Self::Vllm => format!(
                "SamplingParams(\n{filters}{repeat}    frequency_penalty={frequency},\n    presence_penalty={presence},\n)"
            ),
            Self::LlamaCpp => format!(
                "llama-server -m model.gguf \\\n  --samplers \"penalties;{}\" \\\n {} \\\n  --repeat-penalty {repetition} \
                 --frequency-penalty {frequency} \
                 --presence-penalty {presence}",
                stages
                    .iter()
                    .map(|stage| engine.spelling(stage.name(), stage.sampler().spellings))
                    .collect::<Vec<_>>()
                    .join(";"),
                spelled(|key, value| format!(" --{} {value}", key.replace('_', "-"))),
            ),
            Self::OpenAi => format!(
                "{{\n{}  \"frequency_penalty\": {frequency},\n  \
                 \"presence_penalty\": {presence}\n}}",
                spelled(|key, value| format!("  \"{key}\": {value},\n")),
            ),
        }
    }

    /// What the target cannot express, or would refuse.
    pub fn caveats(
        self,
        words: &Words,
        from: &Engine,
        settings: &Settings,
        penalties: &Penalties,
    ) -> Vec<String> {
        let engine = self.engine();
        let name = summary::engine(words, &engine);
        let hosted = self == Self::OpenAi;
        let lacked = [
            (hosted && penalties.repetition != 1.0, "slider.repetition_penalty"),
            (
                engine.penalties.counts.is_none() && penalties.frequency != 0.0,
                "slider.frequency_penalty",
            ),
            (
                engine.penalties.counts.is_none() && penalties.presence != 0.0,
                "slider.presence_penalty",
            ),
        ];
        let lacks = |what: String| words.say("code.lacks", &[("engine", &name), ("what", &what)]);
        let stages = from
            .order
            .iter()
            .filter(|&&stage| settings.is_on(stage) && !engine.order.contains(&stage));
        let penalties_lacked = lacked
            .into_iter()
            .filter(|entry| entry.0)
            .map(|entry| words.get(entry.1).to_lowercase());
        let mut caveats: Vec<String> = stages
            .map(|&stage| summary::stage(words, stage))
            .chain(penalties_lacked)
            .map(lacks)
            .collect();

        let greedy = settings.temperature == 0.0;
        let active = |own: &Engine| {
            own.order
                .iter()
                .copied()
                .filter(|stage| settings.is_on(*stage) && engine.order.contains(stage))
                .collect::<Vec<_>>()
        };
        let joint =
            from.joint_top_k_top_p && settings.is_on(Stage::TopK) && settings.is_on(Stage::TopP);
        let reordered = self != Self::LlamaCpp && active(from) != active(&engine);
        if (reordered || joint) && !greedy {
            caveats.push(words.say("code.order", &[("engine", &name)]));
        }
        let (here, there) = (from.penalties, engine.penalties);
        let counts = penalties.frequency != 0.0 || penalties.presence != 0.0;
        if (penalties.repetition != 1.0 && !hosted && here.repetition != there.repetition)
            || (counts && there.counts.is_some() && here.counts != there.counts)
        {
            caveats.push(words.say("code.window", &[("engine", &name)]));
        }
        match engine.read(settings, None) {
            Err(_) if greedy && self == Self::Transformers => {}
            Err(refusal) => caveats.push(summary::refusal(words, &engine, &refusal)),
            Ok(_) => {}
        }
        caveats
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETTINGS: Settings =
        Settings { temperature: 2.5, top_k: 0, top_p: 1.0, min_p: 0.05, ..Settings::OFF };

    #[test]
    fn off_is_spelled_out_where_the_default_is_on() {
        let code = |target: Target| target.code(&Engine::TEXTBOOK, &SETTINGS, &Penalties::OFF);
        assert!(
            code(Target::Transformers)
                .contains("do_sample=True,\n    temperature=2.5,\n    top_k=0,\n    top_p=1.0,")
        );
        assert!(code(Target::LlamaCpp).contains("--top-k 0 --top-p 1.0 --min-p 0.05"));
        assert!(code(Target::LlamaCpp).contains("penalties;temperature;top_k;top_p;min_p"));
        let request: serde_json::Value = serde_json::from_str(&code(Target::OpenAi)).unwrap();
        assert_eq!(request["temperature"], 2.5);
    }

    #[test]
    fn what_a_target_cannot_do_is_named() {
        let words = nucleus_words::fixtures::words("en");
        let caveats = |target: Target, from| {
            target.caveats(&words, from, &SETTINGS, &Penalties::OFF).join(" ")
        };
        assert_eq!(caveats(Target::Transformers, &Engine::TEXTBOOK), "");
        assert!(caveats(Target::Transformers, &Engine::LLAMA_CPP).contains("another order"));
        assert!(caveats(Target::Vllm, &Engine::TEXTBOOK).contains("refuses temperature above 2"));
        assert!(caveats(Target::OpenAi, &Engine::TEXTBOOK).contains("no min-p"));
        assert!(caveats(Target::OpenAi, &Engine::TEXTBOOK).contains("above 2"));

        let penalties = Penalties { repetition: 1.3, ..Penalties::OFF };
        let penalised = |target: Target| {
            target.caveats(&words, &Engine::TEXTBOOK, &SETTINGS, &penalties).join(" ")
        };
        assert!(penalised(Target::LlamaCpp).contains("another part of the text"));
        assert_eq!(penalised(Target::Transformers), "");
    }
}
