//! Converts the model to a GGUF file, in Q8_0 or float32, to give llama.cpp the same weights.

#[cfg(not(target_arch = "wasm32"))]
mod converter {
    use candle_core::quantized::gguf_file::{self, Value};
    use candle_core::quantized::{GgmlDType, QTensor};
    use candle_core::{Device, Tensor};
    use serde_json::Value as Json;
    use std::path::PathBuf;

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    const TENSOR_NAMES: [(&str, &str); 12] = [
        ("model.embed_tokens", "token_embd"),
        ("model.norm", "output_norm"),
        ("model.layers", "blk"),
        ("input_layernorm", "attn_norm"),
        ("self_attn.q_proj", "attn_q"),
        ("self_attn.k_proj", "attn_k"),
        ("self_attn.v_proj", "attn_v"),
        ("self_attn.o_proj", "attn_output"),
        ("post_attention_layernorm", "ffn_norm"),
        ("mlp.gate_proj", "ffn_gate"),
        ("mlp.up_proj", "ffn_up"),
        ("mlp.down_proj", "ffn_down"),
    ];

    fn metadata(config: &Json, tokenizer: &Json) -> Option<Vec<(&'static str, Value)>> {
        let count = |key: &str| Some(Value::U32(config[key].as_u64()? as u32));
        let real = |key: &str| Some(Value::F32(config[key].as_f64()? as f32));
        let text = |text: &str| Value::String(text.into());
        let mut tokens: Vec<_> = tokenizer["model"]["vocab"].as_object()?.iter().collect();
        tokens.sort_by_key(|(_, id)| id.as_u64());
        let merges = tokenizer["model"]["merges"].as_array()?.iter().filter_map(Json::as_str);
        Some(vec![
            ("general.architecture", text("llama")),
            ("llama.context_length", count("max_position_embeddings")?),
            ("llama.embedding_length", count("hidden_size")?),
            ("llama.feed_forward_length", count("intermediate_size")?),
            ("llama.block_count", count("num_hidden_layers")?),
            ("llama.attention.head_count", count("num_attention_heads")?),
            ("llama.attention.head_count_kv", count("num_key_value_heads")?),
            ("llama.attention.layer_norm_rms_epsilon", real("rms_norm_eps")?),
            ("llama.rope.freq_base", real("rope_theta")?),
            ("tokenizer.ggml.model", text("gpt2")),
            ("tokenizer.ggml.pre", text("smollm")),
            ("tokenizer.ggml.tokens", Value::Array(tokens.iter().map(|t| text(t.0)).collect())),
            ("tokenizer.ggml.merges", Value::Array(merges.map(text).collect())),
            ("tokenizer.ggml.bos_token_id", count("bos_token_id")?),
            ("tokenizer.ggml.eos_token_id", count("eos_token_id")?),
            ("tokenizer.ggml.add_bos_token", Value::Bool(false)),
        ])
    }

    /// llama.cpp rotates neighbouring rows of a head, where Transformers pairs its two halves.
    fn interleaved(matrix: &Tensor, head_width: usize) -> Result<Tensor> {
        let halves = matrix.reshape(((), 2, head_width / 2, matrix.dim(1)?))?;
        Ok(halves.transpose(1, 2)?.reshape(matrix.shape())?)
    }

    pub fn convert() -> Result<()> {
        let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
        let (folder, output, of_matrices) = match &paths[..] {
            [folder, output] => (folder, output, GgmlDType::Q8_0),
            [folder, output, kind] if kind.as_os_str() == "f32" => (folder, output, GgmlDType::F32),
            _ => return Err("usage: gguf <model folder> <output file> [f32]".into()),
        };
        let json = |name: &str| -> Result<Json> {
            Ok(serde_json::from_slice(&std::fs::read(folder.join(name))?)?)
        };
        let config = json("config.json")?;
        let metadata = metadata(&config, &json("tokenizer.json")?).ok_or("not a Llama model")?;
        let heads = config["num_attention_heads"].as_u64().unwrap_or(1) as usize;

        let mut tensors = Vec::new();
        let weights =
            candle_core::safetensors::load(folder.join("model.safetensors"), &Device::Cpu)?;
        for (name, mut tensor) in weights {
            let name = TENSOR_NAMES.iter().fold(name, |name, (from, to)| name.replace(from, to));
            if name.contains("attn_q") || name.contains("attn_k") {
                tensor = interleaved(&tensor, tensor.dim(1)? / heads)?;
            }
            let precision = if tensor.rank() == 2 { of_matrices } else { GgmlDType::F32 };
            tensors.push((name, QTensor::quantize(&tensor, precision)?));
        }

        let metadata: Vec<_> = metadata.iter().map(|(key, value)| (*key, value)).collect();
        let tensors: Vec<_> = tensors.iter().map(|(name, tensor)| (&name[..], tensor)).collect();
        let mut file = std::io::Cursor::new(Vec::new());
        gguf_file::write(&mut file, &metadata, &tensors)?;
        Ok(std::fs::write(output, file.into_inner())?)
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    if let Err(error) = converter::convert() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
