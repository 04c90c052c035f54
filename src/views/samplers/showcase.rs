//! For each further sampler, a case where it matters.

use crate::state::link::Example;
use nucleus_sampling::{Parameter, Settings, Stage};

/// The example, and settings with only this sampler on.
pub fn showcase(stage: Stage) -> (Example, Settings) {
    let usual = Settings::OFF.only(stage);
    match stage {
        Stage::Dry | Stage::NoRepeatNgram => (Example::Coin, usual),
        Stage::Xtc | Stage::Smoothing | Stage::TopA | Stage::TailFree => {
            (Example::TwoAnswers, usual)
        }
        Stage::TopNSigma => (Example::TwoAnswers, Settings { temperature: 2.0, ..usual }),
        Stage::DynamicTemperature => (Example::TwoAnswers, usual),
        Stage::Typical => (Example::Flat, usual.with(stage, 0.5)),
        Stage::Epsilon => (Example::Flat, usual.with(stage, 0.01)),
        Stage::Mirostat => (Example::Flat, usual.with(Parameter::dial(stage), 3.0)),
        _ => (Example::Flat, usual),
    }
}
