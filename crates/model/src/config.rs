//! The model's shape, from `config.json`.

use crate::quantised::{BLOCK, TILE_ROWS};
use crate::vector::STRIP;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::HashMap;

/// Keys that do not change what the forward pass computes.
const IRRELEVANT: [&str; 12] = [
    "architectures",
    "attention_dropout",
    "bos_token_id",
    "eos_token_id",
    "initializer_range",
    "is_llama_config",
    "max_position_embeddings",
    "pad_token_id",
    "torch_dtype",
    "transformers.js_config",
    "transformers_version",
    "use_cache",
];

/// The only value of `key` that the forward pass implements.
fn implemented(key: &str) -> Option<Value> {
    Some(match key {
        "model_type" => json!("llama"),
        "hidden_act" => json!("silu"),
        "attention_bias" | "mlp_bias" | "rope_interleaved" => json!(false),
        "tie_word_embeddings" => json!(true),
        "rope_scaling" => json!(null),
        "pretraining_tp" => json!(1),
        _ => return None,
    })
}

/// What the forward pass needs from `config.json`.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    pub width: usize,
    pub layers: usize,
    pub heads: usize,
    pub key_heads: usize,
    pub feed_forward_width: usize,
    pub vocabulary_size: usize,
    pub rms_norm_eps: f32,
    pub rope_theta: f32,
}

fn take<T: for<'a> Deserialize<'a>>(keys: &mut Map<String, Value>, key: &str) -> Result<T, String> {
    keys.remove(key).and_then(|value| T::deserialize(value).ok()).ok_or_else(|| key.into())
}

impl Config {
    /// The error is the first key that is missing, unknown, or asks for what is not implemented.
    pub fn new(mut keys: Map<String, Value>) -> Result<Self, String> {
        let mut size = |key: &str, multiple_of: usize| {
            let size: usize = take(&mut keys, key)?;
            (size > 0 && size.is_multiple_of(multiple_of)).then_some(size).ok_or(key.to_owned())
        };
        let key_heads = size("num_key_value_heads", 1)?;
        let heads = size("num_attention_heads", key_heads)?;
        let config = Self {
            key_heads,
            heads,
            width: size("hidden_size", heads * STRIP)?,
            layers: size("num_hidden_layers", 1)?,
            feed_forward_width: size("intermediate_size", BLOCK)?,
            vocabulary_size: size("vocab_size", TILE_ROWS)?,
            rms_norm_eps: take(&mut keys, "rms_norm_eps")?,
            rope_theta: take(&mut keys, "rope_theta")?,
        };
        let is_harmless = |key: &str, value: &Value| {
            IRRELEVANT.contains(&key) || implemented(key).as_ref() == Some(value)
        };
        match keys.into_iter().find(|(key, value)| !is_harmless(key, value)) {
            Some((key, _)) => Err(key),
            None => Ok(config),
        }
    }

    pub fn head_width(&self) -> usize {
        self.width / self.heads
    }

    /// The length of one token's keys, or values, in one layer.
    pub fn key_width(&self) -> usize {
        self.key_heads * self.head_width()
    }

    /// The shape of every tensor that the forward pass reads, by name.
    pub fn tensor_shapes(&self) -> HashMap<String, Vec<usize>> {
        let (width, keys, hidden) = (self.width, self.key_width(), self.feed_forward_width);
        let layer = [
            ("input_layernorm", vec![width]),
            ("self_attn.q_proj", vec![width, width]),
            ("self_attn.k_proj", vec![keys, width]),
            ("self_attn.v_proj", vec![keys, width]),
            ("self_attn.o_proj", vec![width, width]),
            ("post_attention_layernorm", vec![width]),
            ("mlp.gate_proj", vec![hidden, width]),
            ("mlp.up_proj", vec![hidden, width]),
            ("mlp.down_proj", vec![width, hidden]),
        ];
        let mut shapes = HashMap::from([
            ("model.embed_tokens.weight".into(), vec![self.vocabulary_size, width]),
            ("model.norm.weight".into(), vec![width]),
        ]);
        for index in 0..self.layers {
            let full = |(name, shape)| (format!("model.layers.{index}.{name}.weight"), shape);
            shapes.extend(layer.clone().map(full));
        }
        shapes
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn small() -> Map<String, Value> {
        let keys = json!({
            "hidden_size": 64, "intermediate_size": 32, "vocab_size": 16, "num_hidden_layers": 1,
            "num_attention_heads": 2, "num_key_value_heads": 1, "rms_norm_eps": 1e-5,
            "rope_theta": 10000, "rope_scaling": null, "use_cache": true,
        });
        serde_json::from_value(keys).unwrap()
    }

    #[test]
    fn what_is_not_implemented_is_refused_by_name() {
        assert_eq!(Config::new(small()).unwrap().key_width(), 32);
        for (key, value) in [
            ("sliding_window", json!(4096)),
            ("rope_scaling", json!({ "factor": 8 })),
            ("model_type", json!("qwen2")),
            ("hidden_act", json!("gelu")),
            ("attention_bias", json!(true)),
            ("tie_word_embeddings", json!(false)),
            ("vocab_size", json!(17)),
            ("hidden_size", json!(96)),
            ("intermediate_size", json!(40)),
            ("num_key_value_heads", json!(0)),
            ("rope_theta", json!(null)),
        ] {
            let mut keys = small();
            keys.insert(key.into(), value);
            assert_eq!(Config::new(keys).unwrap_err(), key);
        }
    }
}
