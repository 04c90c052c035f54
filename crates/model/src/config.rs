//! The model's shape.

/// What the forward pass needs from `config.json`.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Config {
    #[serde(rename = "hidden_size")]
    pub width: usize,
    #[serde(rename = "num_hidden_layers")]
    pub layers: usize,
    #[serde(rename = "num_attention_heads")]
    pub heads: usize,
    #[serde(rename = "num_key_value_heads")]
    pub key_heads: usize,
    pub rms_norm_eps: f32,
    pub rope_theta: f32,
}

impl Config {
    pub fn head_width(&self) -> usize {
        self.width / self.heads
    }

    /// The length of one token's keys, or values, in one layer.
    pub fn key_width(&self) -> usize {
        self.key_heads * self.head_width()
    }
}
