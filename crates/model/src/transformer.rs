//! The Llama forward pass.
//!
//! Tokens meet only in [`Matrix::multiply`] and as each other's keys and values, so with a matrix
//! that ignores batching, the logits do not depend on how a text was split into calls.

use crate::attention::{Rotation, attend};
use crate::cache::{Position, Text};
use crate::config::Config;
use crate::matrix::Matrix;
use crate::vector::{LANES, dot};
use crate::weights::Weights;
use std::rc::Rc;
use wide::f32x4;

/// Enough tokens to pay for reading the weights, and few enough to stay in the processor's cache.
const CHUNK: usize = 64;

struct Layer<M> {
    attention_norm: Vec<f32>,
    query: M,
    key: M,
    value: M,
    output: M,
    feed_forward_norm: Vec<f32>,
    gate: M,
    up: M,
    down: M,
}

pub struct Transformer<M> {
    config: Config,
    /// Also turns the last state into logits.
    embedding: M,
    layers: Vec<Layer<M>>,
    norm: Vec<f32>,
}

impl<M: Matrix> Transformer<M> {
    /// `None` when a tensor is missing.
    pub fn new(config: Config, Weights { mut matrices, mut vectors }: Weights<M>) -> Option<Self> {
        let layer = |index: usize| {
            let full = |name: &str| format!("model.layers.{index}.{name}.weight");
            Some(Layer {
                attention_norm: vectors.remove(&full("input_layernorm"))?,
                query: matrices.remove(&full("self_attn.q_proj"))?,
                key: matrices.remove(&full("self_attn.k_proj"))?,
                value: matrices.remove(&full("self_attn.v_proj"))?,
                output: matrices.remove(&full("self_attn.o_proj"))?,
                feed_forward_norm: vectors.remove(&full("post_attention_layernorm"))?,
                gate: matrices.remove(&full("mlp.gate_proj"))?,
                up: matrices.remove(&full("mlp.up_proj"))?,
                down: matrices.remove(&full("mlp.down_proj"))?,
            })
        };
        Some(Self {
            config,
            layers: (0..config.layers).map(layer).collect::<Option<_>>()?,
            embedding: matrices.remove("model.embed_tokens.weight")?,
            norm: vectors.remove("model.norm.weight")?,
        })
    }

    /// Adds a position to `text` for each of `tokens`.
    pub fn extend(&self, text: &mut Text, tokens: &[u32]) {
        for chunk in tokens.chunks(CHUNK) {
            let positions = self.forward(&[text], chunk);
            text.extend(positions.into_iter().map(Rc::new));
        }
    }

    /// Adds one of `tokens` to each of `texts`, reading the weights only once.
    pub fn extend_each(&self, texts: &mut [Text], tokens: &[u32]) {
        let positions = self.forward(&texts.iter().collect::<Vec<_>>(), tokens);
        texts.iter_mut().zip(positions).for_each(|(text, position)| text.push(Rc::new(position)));
    }

    /// The logits of the token after each of `positions`, by token id.
    pub fn logits(&self, positions: &[Rc<Position>]) -> Vec<Vec<f32>> {
        let states: Vec<f32> =
            positions.iter().flat_map(|one| one.output.iter().copied()).collect();
        self.embedding
            .multiply(&states)
            .chunks(self.config.vocabulary_size)
            .map(Vec::from)
            .collect()
    }

    /// `tokens` lie end to end: equally many for each of `pasts`.
    fn forward(&self, pasts: &[&Text], tokens: &[u32]) -> Vec<Position> {
        let each = tokens.len() / pasts.len();
        let config = &self.config;
        let room = || Vec::with_capacity(config.layers * config.key_width());
        let position = |&token| Position { token, keys: room(), values: room(), output: vec![] };
        let mut new: Vec<Position> = tokens.iter().map(position).collect();
        let rotations: Vec<Rotation> = (0..tokens.len())
            .map(|index| Rotation::at(pasts[index / each].len() + index % each, config))
            .collect();
        let mut states: Vec<f32> =
            tokens.iter().flat_map(|&token| self.embedding.row(token as usize)).collect();

        for layer in &self.layers {
            let inputs = self.normalised(&states, &layer.attention_norm);
            add(&mut states, &layer.attention(config, &inputs, &rotations, pasts, &mut new));
            let inputs = self.normalised(&states, &layer.feed_forward_norm);
            add(&mut states, &layer.feed_forward(&inputs));
        }
        for (position, state) in new.iter_mut().zip(states.chunks_exact(config.width)) {
            position.output = self.normalised(state, &self.norm);
        }
        new
    }

    fn normalised(&self, states: &[f32], gains: &[f32]) -> Vec<f32> {
        let mut normalised = Vec::with_capacity(states.len());
        for state in states.chunks_exact(gains.len()) {
            let mean_square = dot(state, state) / state.len() as f32;
            let scale = (mean_square + self.config.rms_norm_eps).sqrt().recip();
            normalised.extend(state.iter().zip(gains).map(|(value, gain)| value * scale * gain));
        }
        normalised
    }
}

impl<M: Matrix> Layer<M> {
    /// Also appends this layer's keys and values to the `new` positions.
    fn attention(
        &self,
        config: &Config,
        inputs: &[f32],
        rotations: &[Rotation],
        pasts: &[&Text],
        new: &mut [Position],
    ) -> Vec<f32> {
        let [mut queries, mut keys, values] =
            [&self.query, &self.key, &self.value].map(|matrix| matrix.multiply(inputs));
        let (width, offset) = (config.key_width(), new[0].keys.len());
        for (index, (position, rotation)) in new.iter_mut().zip(rotations).enumerate() {
            let keys = &mut keys[index * width..][..width];
            rotation.turn(keys);
            rotation.turn(&mut queries[index * config.width..][..config.width]);
            position.keys.extend_from_slice(keys);
            position.values.extend_from_slice(&values[index * width..][..width]);
        }

        let mut gathered = Vec::with_capacity(queries.len());
        let mut queries = queries.chunks_exact(config.width);
        for (past, new) in pasts.iter().zip(new.chunks(new.len() / pasts.len())) {
            let positions = past.iter().map(Rc::as_ref).chain(new);
            let seen: Vec<_> =
                positions.map(|p| (&p.keys[offset..], &p.values[offset..])).collect();
            for (last, queries) in (past.len()..seen.len()).zip(&mut queries) {
                gathered.extend(attend(config, queries, &seen[..=last]));
            }
        }
        self.output.multiply(&gathered)
    }

    fn feed_forward(&self, inputs: &[f32]) -> Vec<f32> {
        let (gates, mut hidden) = (self.gate.multiply(inputs), self.up.multiply(inputs));
        for (hidden, &gate) in hidden.as_chunks_mut::<LANES>().0.iter_mut().zip(gates.as_chunks().0)
        {
            let gate = f32x4::from_array(gate);
            *hidden = (f32x4::from_array(*hidden) * gate / ((-gate).exp() + 1.0)).to_array();
        }
        self.down.multiply(&hidden)
    }
}

fn add(states: &mut [f32], changes: &[f32]) {
    states.iter_mut().zip(changes).for_each(|(state, change)| *state += change);
}
