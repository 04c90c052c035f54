//! A plan as code for a real engine. The basic four are always spelled out, because each engine and
//! each model has its own defaults for them.

use crate::quoting::{pattern, quoted, shell_word};
use crate::target::Target;
use nucleus_sampling::decoding::Plan;
use nucleus_sampling::{Engine, Parameter, Penalties, Stage, Window};

/// A name, and its value as code.
type Argument = (&'static str, String);

/// Transformers insists on floats, so 1 is written 1.0.
fn float(value: f64) -> String {
    format!("{value}{}", if value.fract() == 0.0 { ".0" } else { "" })
}

/// The samplers that are on, and those of `always` that the engine has.
fn samplers(Plan { engine, settings, .. }: &Plan, always: &[Stage]) -> Vec<Argument> {
    let is_named =
        |stage| engine.runs(stage, settings) && (settings.is_on(stage) || always.contains(&stage));
    let argument = |parameter: Parameter| {
        let (info, value) = (parameter.info(), settings.get(parameter));
        (
            engine.spelling(info.key, info.spellings),
            if info.scale.whole { value.to_string() } else { float(value) },
        )
    };
    Parameter::all().filter(|parameter| is_named(parameter.stage)).map(argument).collect()
}

/// The repetition penalty under this name, then the other two if they are on.
fn penalties(plan: &Plan, repetition: &'static str) -> Vec<Argument> {
    let counts = [
        ("frequency_penalty", plan.penalties.frequency),
        ("presence_penalty", plan.penalties.presence),
    ];
    let named = [(repetition, plan.penalties.repetition)]
        .into_iter()
        .chain(counts.into_iter().filter(|count| count.1 != 0.0));
    named.map(|(name, value)| (name, float(value))).collect()
}

/// The penalties as llama.cpp and Ollama name them.
fn penalties_with_window(plan: &Plan) -> Vec<Argument> {
    let mut arguments = penalties(plan, "repeat_penalty");
    let count =
        if let Window::Last(count) = plan.engine.penalties.repetition { count as i64 } else { -1 };
    arguments
        .extend((plan.penalties != Penalties::OFF).then(|| ("repeat_last_n", count.to_string())));
    arguments
}

fn each(arguments: &[Argument], between: &str, form: fn(&str, &str) -> String) -> String {
    arguments.iter().map(|(name, value)| form(name, value)).collect::<Vec<_>>().join(between)
}

fn call(opening: &str, arguments: &[Argument]) -> String {
    format!("{opening}\n{})", each(arguments, "", |name, value| format!("    {name}={value},\n")))
}

fn json(arguments: &[Argument], indent: &str) -> String {
    let members = each(arguments, ",", |name, value| format!("\n  \"{name}\": {value}"));
    format!("{{{members}\n}}").replace('\n', &format!("\n{indent}"))
}

fn listed(plan: &Plan, between: &str, form: fn(&str) -> String) -> Option<String> {
    let choices: Vec<String> = plan.choices.iter().map(|choice| form(choice)).collect();
    (!choices.is_empty()).then(|| choices.join(between))
}

fn transformers(plan: &Plan) -> String {
    let samples = plan.settings.temperature > 0.0;
    let mut arguments = vec![("do_sample", if samples { "True" } else { "False" }.into())];
    arguments.extend(
        samplers(plan, &Stage::BASIC)
            .into_iter()
            .filter(|argument| samples || argument.0 == "no_repeat_ngram_size"),
    );
    arguments.extend(penalties(plan, "repetition_penalty"));
    call("model.generate(\n    **inputs,", &arguments)
}

fn vllm(plan: &Plan) -> String {
    let mut arguments =
        [samplers(plan, &Stage::BASIC), penalties(plan, "repetition_penalty")].concat();
    let choices = listed(plan, ", ", |choice| {
        format!("{}, {}", quoted(choice), quoted(&format!(" {choice}")))
    });
    arguments.extend(choices.map(|choices| {
        ("structured_outputs", format!("StructuredOutputsParams(choice=[{choices}])"))
    }));
    call("SamplingParams(", &arguments)
}

fn llama_cpp(plan: &Plan) -> String {
    // All of its samplers are listed, since it turns off any that is not.
    let listed_stages = plan
        .engine
        .order
        .iter()
        .filter(|stage| ![Stage::DynamicTemperature, Stage::Mirostat].contains(stage));
    let order: Vec<&str> = listed_stages
        .map(|stage| Engine::LLAMA_CPP.spelling(stage.name(), stage.sampler().spellings))
        .collect();
    let (basic, mut further): (Vec<_>, Vec<_>) = samplers(plan, &Stage::BASIC)
        .into_iter()
        .partition(|argument| ["temp", "top_k", "top_p", "min_p"].contains(&argument.0));
    further.extend(plan.settings.is_on(Stage::Dry).then(|| ("dry_penalty_last_n", "-1".into())));
    let grammar = listed(plan, " | ", quoted)
        .map(|choices| ("grammar", shell_word(&format!("root ::= \" \"? ({choices})"))));
    let lines = [
        vec![("samplers", format!("\"penalties;{}\"", order.join(";")))],
        basic,
        further,
        penalties_with_window(plan),
        Vec::from_iter(grammar),
    ];
    let flag = |name: &str, value: &str| format!("--{} {value}", name.replace('_', "-"));
    let lines = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!(" \\\n  {}", each(line, " ", flag)));
    format!("llama-server -m model.gguf{}", lines.collect::<String>())
}

fn ollama(plan: &Plan) -> String {
    each(
        &[samplers(plan, &Stage::BASIC), penalties_with_window(plan)].concat(),
        "\n",
        |name, value| format!("PARAMETER {name} {value}"),
    )
}

fn sglang(plan: &Plan) -> String {
    let mut arguments =
        [samplers(plan, &Stage::BASIC), penalties(plan, "repetition_penalty")].concat();
    for (_, value) in arguments.iter_mut().filter(|(name, value)| *name == "top_k" && value == "0")
    {
        *value = "-1".into();
    }
    arguments.extend(
        listed(plan, "|", pattern).map(|choices| ("regex", quoted(&format!(" ?({choices})")))),
    );
    json(&[("sampling_params", json(&arguments, "  "))], "")
}

fn mlx_lm(plan: &Plan) -> String {
    let sampler = call("sampler = make_sampler(", &samplers(plan, &Stage::BASIC));
    if plan.penalties == Penalties::OFF {
        return sampler;
    }
    format!(
        "{sampler}\n{}",
        call("logits_processors = make_logits_processors(", &penalties(plan, "repetition_penalty"))
    )
}

/// Only what is on, since reasoning models can reject even a default.
fn openai(plan: &Plan) -> String {
    json(&[&samplers(plan, &[])[..], &penalties(plan, "")[1..]].concat(), "")
}

impl Target {
    /// Code that comes as close to `shown` as this target can; see [`caveats`](Self::caveats).
    pub fn code(self, shown: &Plan) -> String {
        let write = match self {
            Self::Transformers => transformers,
            Self::Vllm => vllm,
            Self::LlamaCpp => llama_cpp,
            Self::Ollama => ollama,
            Self::Sglang => sglang,
            Self::MlxLm => mlx_lm,
            Self::OpenAi => openai,
        };
        write(&self.plan(shown))
    }
}
