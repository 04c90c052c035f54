//! What given settings mean on their engine.

use super::given::{Given, number, snake_case};
use super::names::{self, LETTERS, MARKS, PENALTIES, UNMODELLED};
use nucleus_data::{Message, Preset};
use nucleus_sampling::{Engine, Parameter, Stage, Window};

/// More names than this are not worth reading in a note.
const MOST_NAMED: usize = 12;

/// A preset in the making.
struct Reading {
    given: Given,
    engine: Option<&'static Engine>,
    preset: Preset,
    unmodelled: Vec<String>,
}

pub fn of(mut given: Given) -> Result<Preset, Message> {
    let is_silly_tavern = given.has_any(&["rep_pen", "sampler_priority", "temperature_last"]);
    let marked = MARKS.iter().find(|mark| given.has_any(mark.1)).map(|mark| mark.0);
    let engine = if is_silly_tavern { Some(&Engine::TEXTBOOK) } else { given.engine.or(marked) };
    // A script may name an engine as a link does. It then sets only what it names.
    let named =
        given.take("engine").and_then(|name| Engine::ALL.iter().find(|engine| engine.name == name));
    let preset = Preset {
        engine: named.or(engine).map(|engine| engine.name.into()),
        is_whole: engine.is_some() || given.is_request,
        ..Preset::default()
    };
    let mut reading = Reading { given, engine: named.or(engine), preset, unmodelled: Vec::new() };
    reading.read_values()?;
    if is_silly_tavern {
        reading.read_silly_tavern()?;
    }
    reading.read_order();
    reading.read_greedy(engine == Some(&Engine::TRANSFORMERS));
    reading.read_window()?;
    reading.drop_idle();
    Ok(reading.finish())
}

impl Reading {
    fn get(&self, key: &str) -> Option<f64> {
        self.preset.values.iter().find(|value| value.0 == key).map(|value| value.1)
    }

    fn set(&mut self, key: &str, value: f64) {
        self.preset.values.retain(|value| value.0 != key);
        // Sums and products of decimals should come out as decimals.
        self.preset.values.push((key.into(), (value * 1e12).round() / 1e12));
    }

    fn turn_off(&mut self, stage: Stage) {
        let first = Parameter::from(stage).info();
        self.set(first.key, first.off);
    }

    fn is_on(&self, stage: Stage) -> bool {
        let first = Parameter::from(stage).info();
        self.get(first.key).is_some_and(|value| value != first.off)
    }

    fn has_penalty(&self) -> bool {
        PENALTIES.iter().any(|&(key, off)| self.get(key).is_some_and(|value| value != off))
    }

    fn turn_off_penalties(&mut self) {
        PENALTIES.into_iter().for_each(|(key, off)| self.set(key, off));
    }

    fn read_values(&mut self) -> Result<(), Message> {
        for (name, text) in std::mem::take(&mut self.given.pairs) {
            match names::key(&name) {
                // Engines write "off" as -1 for these.
                Some(key @ ("top_k" | "top_n_sigma")) => {
                    self.set(key, number(&name, &text)?.max(0.0));
                }
                Some(key) => self.set(key, number(&name, &text)?),
                None => self.given.pairs.push((name, text)),
            }
        }
        if self.get("mirostat") == Some(1.0) {
            self.unmodelled.push("mirostat 1".into());
            self.turn_off(Stage::Mirostat);
        }
        // No two tokens can both reach more than half.
        if self.get("xtc_threshold").is_some_and(|threshold| threshold > 0.5) {
            self.turn_off(Stage::Xtc);
        }
        Ok(())
    }

    /// Its presets serve several engines, and follow text-generation-webui's units and order.
    fn read_silly_tavern(&mut self) -> Result<(), Message> {
        for key in ["epsilon_cutoff", "eta_cutoff"] {
            self.set(key, self.get(key).unwrap_or(0.0) * 1e-4);
        }
        let given = &mut self.given;
        let is_dynamic = given.take_flag("dynatemp").or(given.take_flag("dynamic_temperature"));
        let low = given.take_number("min_temp")?.or(given.take_number("dynatemp_low")?);
        let high = given.take_number("max_temp")?.or(given.take_number("dynatemp_high")?);
        if let (Some(true), Some(low), Some(high)) = (is_dynamic, low, high) {
            self.set("temperature", low.midpoint(high));
            self.set("dynatemp_range", (high - low) / 2.0);
        }
        let usual = "top_n_sigma;temperature;smoothing;top_k;top_p;typical_p;epsilon_cutoff;eta_cutoff;tfs;top_a;min_p;xtc";
        let mut order = stages(&self.given.take("sampler_priority").unwrap_or(usual.into()));
        if self.given.take_flag("temperature_last") == Some(true) {
            order.sort_by_key(|stage| [Stage::Temperature, Stage::Smoothing].contains(stage));
        }
        self.preset.order = order;
        // These are its orders for other engines.
        ["samplers", "sampler_order", "samplers_priorities"]
            .into_iter()
            .for_each(|name| _ = self.given.take(name));
        self.preset.notes.push(Message::new("preset.silly_tavern"));
        Ok(())
    }

    /// llama.cpp runs only the samplers that its list names.
    fn read_order(&mut self) {
        if let Some(order) = self.given.take("order") {
            self.preset.order = stages(&order);
        }
        let letters = self.given.take("sampler_seq").or(self.given.take("sampling_seq"));
        let named =
            |letter| LETTERS.iter().find(|named| named.0 == letter).map_or("", |named| named.1);
        let spelled =
            letters.map(|letters| letters.chars().map(named).collect::<Vec<_>>().join(";"));
        let Some(list) =
            self.given.take("samplers").or(spelled).filter(|_| !self.is_on(Stage::Mirostat))
        else {
            return;
        };
        let listed: Vec<String> = list.split(';').map(snake_case).collect();
        let runs: Vec<Stage> = listed.iter().filter_map(|name| names::stage(name)).collect();
        for &stage in Engine::LLAMA_CPP.order.iter() {
            let place = if stage == Stage::DynamicTemperature { Stage::Temperature } else { stage };
            if !runs.contains(&place) {
                self.turn_off(stage);
            }
        }
        if !listed.iter().any(|name| name == "penalties") {
            self.turn_off_penalties();
        }
        // Here the penalties and DRY always come first.
        let late = listed.iter().skip_while(|&name| name == "penalties" || name == "dry");
        let acts = |name: &&String| {
            *name == "penalties" && self.has_penalty()
                || *name == "dry" && self.is_on(Stage::Dry)
                || *name == "adaptive_p"
        };
        let late: Vec<String> =
            late.filter(acts).map(|name| format!("samplers: …;{name}")).collect();
        self.unmodelled.extend(late);
        self.preset.order = stages(&list);
    }

    fn read_greedy(&mut self, by_default: bool) {
        if !self.given.take_flag("do_sample").unwrap_or(!by_default) {
            let samples = |stage: &&Stage| !stage.needs_text();
            Stage::ALL.iter().filter(samples).for_each(|&stage| self.turn_off(stage));
            self.set("top_k", 1.0);
            self.preset.notes.push(Message::new("preset.greedy"));
        }
    }

    /// How far back the penalties look is the engine's rule here, not a setting.
    fn read_window(&mut self) -> Result<(), Message> {
        let own = self.engine.map(|engine| engine.penalties.repetition);
        for name in ["repeat_last_n", "rep_pen_range"] {
            match self.given.take_number(name)? {
                Some(0.0) if name == "repeat_last_n" => self.turn_off_penalties(),
                Some(count) if self.has_penalty() => {
                    let window =
                        if count > 0.0 { Window::Last(count as usize) } else { Window::Everything };
                    self.unmodelled
                        .extend((own != Some(window)).then(|| format!("{name} {count}")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Turns off what the engine would ignore, and forgets the other numbers of what is off.
    fn drop_idle(&mut self) {
        let mut lacked = Vec::new();
        for &stage in Stage::ALL {
            if self.is_on(stage) && self.engine.is_some_and(|engine| !engine.order.contains(&stage))
            {
                lacked.push(Parameter::from(stage).info().key.into());
                self.turn_off(stage);
            }
            let is_left_as_it_is =
                !self.preset.is_whole && self.get(Parameter::from(stage).info().key).is_none();
            if !self.is_on(stage) && !is_left_as_it_is {
                self.preset.values.retain(|value| {
                    Parameter::of(stage).skip(1).all(|other| other.info().key != value.0)
                });
            }
        }
        self.note("preset.lacked", lacked);
    }

    fn note(&mut self, key: &str, mut names: Vec<String>) {
        if names.len() > MOST_NAMED {
            names.splice(MOST_NAMED.., ["…".into()]);
        }
        self.preset
            .notes
            .extend((!names.is_empty()).then(|| Message::new(key).with("names", names.join(", "))));
    }

    fn finish(mut self) -> Preset {
        let mut others = Vec::new();
        for (name, value) in std::mem::take(&mut self.given.pairs) {
            let is = |off: &str| {
                value.eq_ignore_ascii_case(off)
                    || value.parse::<f64>().is_ok_and(|number| Ok(number) == off.parse())
            };
            match UNMODELLED.iter().find(|unmodelled| unmodelled.0 == name) {
                Some((_, off)) if [off, "", "false", "0"].into_iter().any(is) => {}
                Some(_) => self.unmodelled.push(name),
                None => others.push(crate::problem::excerpt(&name, 30)),
            }
        }
        let unmodelled = std::mem::take(&mut self.unmodelled);
        self.note("preset.unmodelled", unmodelled);
        self.note("preset.ignored", others);
        self.preset
    }
}

/// The stages in a list that can be put in order, each once.
fn stages(list: &str) -> Vec<Stage> {
    let mut stages = Vec::new();
    for stage in list.split([';', ',']).filter_map(|name| names::stage(&snake_case(name.trim()))) {
        if stage.is_movable() && !stages.contains(&stage) {
            stages.push(stage);
        }
    }
    stages
}
