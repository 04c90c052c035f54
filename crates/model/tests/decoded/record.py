"""Records what Transformers generates, for the tests to match token for token.

Usage: python record.py <model folder> > expected.jsonl
Needs the packages torch and transformers.
"""

import json
import sys
from typing import Any

import tokenizers
import torch
import transformers

FLAT = "She opened the door and saw a"
STORY = "Once upon a time, in a café by the sea,"
CODE = "def mean(values):\n    return"
ENDING = "This article is a stub. You can help by expanding"
FORM = "Your email address will not be published. Required fields are"

# Prompt, beam width (1 is greedy), repetition penalty, the most new tokens.
CASES = [
    (FLAT, 1, 1.0, 40),
    (STORY, 1, 1.0, 16),
    (CODE, 1, 1.0, 16),
    (FORM, 1, 1.0, 8),
    (FLAT, 1, 1.3, 24),
    (FLAT, 4, 1.0, 16),
    (STORY, 4, 1.0, 10),
    (CODE, 4, 1.0, 10),
    (ENDING, 4, 1.0, 8),
    (FORM, 4, 1.0, 8),
    (FLAT, 4, 1.3, 10),
]


def main(folder: str) -> None:
    tokenizer = tokenizers.Tokenizer.from_file(f"{folder}/tokenizer.json")
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.float32
    )
    for prompt, width, penalty, max_tokens in CASES:
        prompt_tokens = tokenizer.encode(prompt).ids
        inputs = torch.tensor([prompt_tokens])
        output = model.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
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
