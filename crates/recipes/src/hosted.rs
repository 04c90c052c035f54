//! All that the app claims about hosted APIs, from their makers' Python SDKs. They change often, so
//! the app shows the date and the versions beside each claim.

use nucleus_sampling::{Condition, Engine, Limit, Order, Reaction, Stage};

/// The placeholders of the catalogues' `usage.openai`.
pub const FACTS: [(&str, &str); 4] = [
    ("date", "2027-01-02"),
    ("endpoint", "POST /v1/chat/completions"),
    // `types/chat/completion_create_params.py` has the parameters below, and advises leaving out
    // those that are at their defaults, which reasoning models can reject.
    ("openai", "openai 3.77.0"),
    // `types/message_create_params.py` has no temperature, top-p or top-k.
    ("anthropic", "anthropic 2.25.0"),
];

/// OpenAI's chat completions. It publishes no order, so this has the textbook's.
pub const OPENAI: Engine = Engine {
    name: "openai",
    order: Order::of(&[Stage::Temperature, Stage::TopP]),
    limits: &[Limit {
        stage: Stage::Temperature,
        when: Condition::Above(2.0),
        reaction: Reaction::Refuses,
    }],
    ..Engine::TEXTBOOK
};
