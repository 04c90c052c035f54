"""Records what Transformers generates, for the tests to match token for token.

Usage: python record.py <model folder> > expected.jsonl
Needs the packages torch and transformers.
"""

import json
import sys
from typing import Any

import torch
import transformers

FLAT = "She opened the door and saw a"
STORY = "Once upon a time, in a café by the sea,"
CODE = "def mean(values):\n    return"
FAREWELL = "Thank you for reading, and see you next"

# Prompt, beam width (1 is greedy), repetition penalty, the most new tokens.
CASES = [
    (FLAT, 1, 1.0, 40),
    (STORY, 1, 1.0, 16),
    (CODE, 1, 1.0, 16),
    (FAREWELL, 1, 1.0, 16),
    (FLAT, 1, 1.3, 24),
    (FLAT, 4, 1.0, 20),
    (STORY, 4, 1.0, 12),
    (CODE, 4, 1.0, 12),
    (FAREWELL, 4, 1.0, 12),
    (FLAT, 4, 1.3, 12),
]


def main(folder: str) -> None:
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=f"{folder}/tokenizer.json"
    )
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.float32
    )
    for prompt, width, penalty, max_tokens in CASES:
        inputs = tokenizer(prompt, return_tensors="pt")
        prompt_tokens = inputs["input_ids"][0].tolist()
        output = model.generate(
            **inputs,
            do_sample=False,
            num_beams=width,
            repetition_penalty=penalty,
            max_new_tokens=max_tokens,
        )
        case = {
            "transformers": transformers.__version__,
            "prompt": prompt,
            "width": width,
            "repetition_penalty": penalty,
            "max_tokens": max_tokens,
            "prompt_tokens": prompt_tokens,
            "generated": output[0, len(prompt_tokens) :].tolist(),
        }
        print(json.dumps(case, separators=(",", ":")))


if __name__ == "__main__":
    main(sys.argv[1])
