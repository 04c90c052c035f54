"""Run the code that the app copies in real Transformers and a real llama-server.

`make check-code` gives it the cases of `crates/recipes/examples/cases.rs` on standard input. A case
passes if the engine keeps what the chart shows, or keeps what the app expects and the app says so.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

import torch
import transformers as hf

Case = dict[str, Any]
# The chance of each kept token, by id.
Chances = dict[int, float]

# Of each chance, and of the number of tokens: the engines sum in float32.
TOLERANCE = 0.005


def in_transformers(case: Case, model: Any) -> Chances:
    def replace_logits(_layer: Any, _input: Any, logits: Any) -> Any:
        if case["logits"]:
            logits[:] = -torch.inf
            logits[..., : len(case["logits"])] = torch.tensor(case["logits"])
        return logits

    tokens = torch.tensor([case["tokens"]])
    inputs = {"input_ids": tokens, "attention_mask": torch.ones_like(tokens), "max_new_tokens": 1,
              "output_scores": True, "return_dict_in_generate": True}
    with model.lm_head.register_forward_hook(replace_logits):
        output = eval(case["code"], {"model": model, "inputs": inputs})
    if "do_sample=False" in case["code"]:
        return {int(output.sequences[0, -1]): 1.0}
    chances = output.scores[0][0].double().softmax(-1)
    return {int(id): float(chances[id]) for id in chances.nonzero()}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def completion(server: subprocess.Popen[bytes], port: int, request: Case) -> Any:
    """Asks as soon as the server has loaded its model."""
    message = urllib.request.Request(f"http://127.0.0.1:{port}/completion", json.dumps(request).encode())
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return json.load(urllib.request.urlopen(message))
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"llama-server gave no answer to {server.args}")


def in_llama_server(case: Case, gguf: Path) -> Chances:
    port = free_port()
    # Nothing here concerns sampling. Without the last three, attention is rounded to 16 bits.
    options = {"HOST": "127.0.0.1", "PORT": str(port), "CTX_SIZE": "256", "FIT": "off",
               "FLASH_ATTN": "off", "CACHE_TYPE_K": "f32", "CACHE_TYPE_V": "f32"}
    environment = os.environ | {f"LLAMA_ARG_{name}": value for name, value in options.items()}
    request = {"prompt": case["tokens"], "n_predict": 1, "n_probs": 49_152, "post_sampling_probs": True, "seed": 1}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.gguf").symlink_to(gguf.resolve())
        command = ["sh", "-c", f"exec {case['code']}"]
        with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                listed = completion(server, port, request)["completion_probabilities"][0]["top_probs"]
            finally:
                server.terminate()
    return {token["id"]: token["prob"] for token in listed if token["prob"] > 0}


def agree(real: Chances, listed: list[tuple[int, float]]) -> bool:
    ours = dict(listed)
    errors = (abs(real[id] / ours[id] - 1) for id in real.keys() & ours.keys())
    return len(real.keys() ^ ours.keys()) < TOLERANCE * len(ours) and max(errors) < TOLERANCE


def verdict(case: Case, real: Chances) -> str:
    if not agree(real, case["expected"]):
        return "WRONG"
    if agree(real, case["shown"]):
        return "as shown"
    return "differs, and says so" if case["caveats"] else "SILENT"


def main() -> None:
    folder, gguf = sys.argv[1:]
    model = hf.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    verdicts = []
    for case in map(json.loads, sys.stdin):
        is_llama = case["engine"] == "llama.cpp"
        real = in_llama_server(case, Path(gguf)) if is_llama else in_transformers(case, model)
        verdicts.append(verdict(case, real))
        counts = f"keeps {len(real)}, expected {len(case['expected'])}, chart {len(case['shown'])}"
        print(f"{verdicts[-1]:21}{case['engine']:13}{case['link']}: {counts}", flush=True)
    print({name: verdicts.count(name) for name in sorted(set(verdicts))})
    sys.exit(not verdicts or any(name.isupper() for name in verdicts))


if __name__ == "__main__":
    main()
