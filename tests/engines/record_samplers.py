"""Record what engines do under their further samplers. `record.py` runs it."""

import ctypes as C
import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers as hf
from llama_cpp_samplers import Array, Llama, Settings
import mlx.core as mx
from mlx_lm import sample_utils

Case = dict[str, Any]
# Logits and settings give the logits that are left, by id.
Chain = Callable[[Array, Settings], Array]

BASIC = {"temperature": [0.5, 0.8, 1.0, 1.0, 1.5], "top_k": [0, 0, 0, 40, 640],
         "top_p": [1.0, 1.0, 0.9, 0.95], "min_p": [0.0, 0.0, 0.0, 0.02]}
XTC = {"xtc_probability": [1.0], "xtc_threshold": [0.02, 0.05, 0.1]}
FURTHER = {
    "transformers": [{"typical_p": [0.2, 0.5, 0.9]}, {"epsilon_cutoff": [3e-4, 2e-3, 0.03]},
                     {"eta_cutoff": [3e-4, 2e-3, 0.03]}, {"top_h": [0.2, 0.4, 0.8]}],
    "llama.cpp": [{"typical_p": [0.2, 0.5, 0.9]}, {"top_n_sigma": [0.5, 1.0, 2.0]}, XTC,
                  {"dynatemp_range": [0.2, 0.45], "dynatemp_exponent": [1.0, 2.0]}],
}
DRY = {"dry_multiplier": [0.3, 0.8], "dry_base": [1.0, 1.2, 1.75], "dry_allowed_length": [1, 2, 2, 4]}
MIROSTAT = {"temperature": [0.8, 1.0, 1.5], "mirostat": [2], "mirostat_tau": [1.0, 3.0, 5.0], "mirostat_eta": [0.1, 0.5]}
# For the twelve logits of random-12.npy. Two of them hold one of DRY's breakers.
WORDS = ["a", "b", "c", "d", "e", "f", "g", "h", ".\n", "i:", "j", "k"]


def transformers_chain(logits: Array, settings: Settings, text: list[int] | None = None) -> Array:
    config = hf.GenerationConfig(do_sample=True, **{**settings, "min_p": settings.get("min_p") or None})
    host = hf.GenerationMixin()
    host.config = hf.PreTrainedConfig()
    stages = host._get_logits_processor(config, input_ids_seq_length=len(text or []), device="cpu")
    return stages(text and torch.tensor([text]), torch.tensor(logits)[None])[0].numpy()


def mlx_chain(logits: Array, settings: Settings) -> Array:
    # The sampler's last step draws a token; return what it would draw from instead.
    sample_utils.categorical_sampling = lambda logprobs, t: logprobs / t
    rest = {key: value for key, value in settings.items() if key != "temperature"}
    x = mx.array(logits)[None]
    return np.array(sample_utils.make_sampler(temp=settings["temperature"], **rest)(x - mx.logsumexp(x))[0])


def softmax(logits: Array) -> Array:
    return torch.softmax(torch.as_tensor(logits).double(), -1).numpy()


def rounded(value: float) -> float:
    return float(f"{value:.7g}")


def chosen(rng: random.Random, *groups: dict[str, Any]) -> Settings:
    return {key: rng.choice(values) for group in groups for key, values in group.items()}


def cut_case(file: Path, engine: str, chain: Chain, settings: Settings) -> Case:
    logits = np.load(file)
    left = chain(logits, settings)
    best = int(np.argmax(left))
    return {
        "logits": file.name, "engine": engine, "settings": settings, "kept": int(np.isfinite(left).sum()),
        "best_rank": int((logits > logits[best]).sum()), "best_probability": rounded(softmax(left)[best]),
    }


def cut_cases(folder: Path, llama: Llama, rng: random.Random) -> Iterator[Case]:
    files = sorted(folder.glob("*.npy"))
    chains: dict[str, Chain] = {"transformers": transformers_chain, "llama.cpp": llama.chain}
    for file in (file for file in files if file.name != "ties.npy"):
        for engine, chain in chains.items():
            for number in range(32):
                second = [rng.choice(FURTHER[engine])] if number >= 20 else []
                settings = chosen(rng, BASIC, FURTHER[engine][number % 4], *second)
                # These meet the tokens that top-n-sigma has masked; see below and docs/engines.md.
                if "top_n_sigma" not in settings or not {"typical_p", "dynatemp_range"} & set(settings):
                    yield cut_case(file, engine, chain, settings)
    for file in files:
        for _ in range(8):
            settings = chosen(rng, {**BASIC, "top_k": [0, 0, 2, 4]}, XTC)
            yield cut_case(file, "mlx-lm", mlx_chain, settings)
            settings = chosen(rng, BASIC, *FURTHER["llama.cpp"][1::2], rng.choice([{}, XTC]))
            if file.name != "ties.npy":
                yield cut_case(file, "llama.cpp", llama.chain, settings)


def repeating_text(rng: random.Random) -> list[int]:
    text = rng.choices(range(len(WORDS)), k=rng.randint(1, 12))
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text))
        text += rng.choices(range(len(WORDS)), k=rng.randint(0, 1)) + text[start : start + rng.randint(1, 8)]
    return text


def text_cases(folder: Path, llama: Llama, rng: random.Random) -> Iterator[Case]:
    logits, vocabulary = np.load(folder / "random-12.npy"), llama.vocabulary(WORDS)
    for number in range(90):
        text = repeating_text(rng)
        if number % 3:
            engine, settings = "llama.cpp", chosen(rng, DRY)
            left = llama.dry(vocabulary, logits, text, settings)
        else:
            engine, settings = "transformers", chosen(rng, {"no_repeat_ngram_size": [1, 2, 3, 4]})
            left = transformers_chain(logits, settings, text)
        yield {
            "logits": "random-12.npy", "engine": engine, "settings": settings, "words": WORDS, "text": text,
            "taken_off": [round(float(amount), 4) if np.isfinite(amount) else None for amount in logits - left],
        }


def mirostat_cases(folder: Path, llama: Llama, rng: random.Random) -> Iterator[Case]:
    names = ["flat.npy", "peaked.npy", "two-answers.npy", "random-100.npy"]
    for seed in range(10):
        settings = chosen(rng, MIROSTAT)
        tau, eta, temperature = (C.c_float(settings[key]) for key in ("mirostat_tau", "mirostat_eta", "temperature"))
        samplers = [llama.sampler("temp", temperature), llama.sampler("mirostat_v2", C.c_uint32(seed), tau, eta)]
        steps = []
        for name in rng.choices(names, k=12):
            left, drawn = llama.apply(samplers, np.load(folder / name))
            steps.append({"logits": name, "kept": int(np.isfinite(left).sum()), "drawn": drawn})
        yield {"engine": "llama.cpp", "settings": settings, "steps": steps}


def record(folder: Path, llama: Llama, seed: int) -> None:
    for name, cases in {"samplers": cut_cases, "repeats": text_cases, "mirostat": mirostat_cases}.items():
        lines = (json.dumps(case) + "\n" for case in cases(folder, llama, random.Random(seed)))
        (folder / f"{name}.jsonl").write_text("".join(lines))
