"""llama.cpp's own samplers, called through its C interface."""

import ctypes as C
import tempfile
from typing import Any

import gguf
import numpy as np

Array = Any
Settings = dict[str, float]

TOKEN = np.dtype([("id", "i4"), ("logit", "f4"), ("p", "f4")])
DRY_BREAKERS = [b"\n", b":", b'"', b"*"]


class Candidates(C.Structure):
    _fields_ = [("data", C.c_void_p), ("size", C.c_size_t), ("selected", C.c_int64), ("sorted", C.c_bool)]


class ModelParameters(C.Structure):
    _fields_ = [("before", C.c_uint64 * 8), ("vocab_only", C.c_bool), ("after", C.c_bool * 7)]


class Llama:
    def __init__(self, library: str) -> None:
        self.lib = C.CDLL(library)

    def make(self, name: str, *arguments: Any) -> C.c_void_p:
        function = getattr(self.lib, name)
        function.restype = C.c_void_p
        return C.c_void_p(function(*arguments))

    def sampler(self, name: str, *arguments: Any) -> C.c_void_p:
        return self.make(f"llama_sampler_init_{name}", *arguments)

    def apply(self, samplers: list[C.c_void_p], logits: Array) -> tuple[Array, int | None]:
        """The logits that are left, by id, and the token that was drawn if any sampler draws."""
        data = np.zeros(len(logits), TOKEN)
        data["id"], data["logit"] = np.arange(len(logits)), logits
        candidates = Candidates(data.ctypes.data, len(data), -1, False)
        for sampler in samplers:
            self.lib.llama_sampler_apply(sampler, C.byref(candidates))
        # XTC drops the head by moving the pointer.
        left = data[(candidates.data - data.ctypes.data) // TOKEN.itemsize :][: candidates.size]
        out = np.full(len(logits), -np.inf)
        out[left["id"]] = left["logit"]
        return out, int(left["id"][candidates.selected]) if candidates.selected >= 0 else None

    def chain(self, logits: Array, settings: Settings) -> Array:
        """The samplers without memory, in llama.cpp's order."""
        keep = C.c_size_t(0)

        def value(key: str, off: float = 0.0) -> C.c_float:
            return C.c_float(settings.get(key, off))

        samplers = [
            self.sampler("top_n_sigma", value("top_n_sigma", -1)),
            self.sampler("top_k", C.c_int32(int(settings["top_k"]))),
            self.sampler("typical", value("typical_p", 1), keep),
            self.sampler("top_p", value("top_p"), keep),
            self.sampler("min_p", value("min_p"), keep),
            self.sampler("xtc", value("xtc_probability"), value("xtc_threshold"), keep, C.c_uint32(1)),
            self.sampler("temp_ext", value("temperature"), value("dynatemp_range"), value("dynatemp_exponent", 1)),
        ]
        left, _ = self.apply(samplers, logits)
        for sampler in samplers:
            self.lib.llama_sampler_free(sampler)
        return left

    def vocabulary(self, words: list[str]) -> C.c_void_p:
        """A vocabulary of these tokens, which llama.cpp reads only from a file."""
        with tempfile.NamedTemporaryFile(suffix=".gguf") as file:
            writer = gguf.GGUFWriter(file.name, "llama")
            writer.add_tokenizer_model("gpt2")
            writer.add_token_list([word.replace("\n", "Ċ") for word in words])
            writer.add_token_merges(["a b"])
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.close()
            self.lib.llama_model_default_params.restype = ModelParameters
            parameters = self.lib.llama_model_default_params()
            parameters.vocab_only = True
            model = self.make("llama_model_load_from_file", file.name.encode(), parameters)
        return self.make("llama_model_get_vocab", model)

    def dry(self, vocabulary: C.c_void_p, logits: Array, text: list[int], settings: Settings) -> Array:
        sampler = self.sampler(
            "dry", vocabulary, C.c_int32(4096), C.c_float(settings["dry_multiplier"]), C.c_float(settings["dry_base"]),
            C.c_int32(int(settings["dry_allowed_length"])), C.c_int32(-1),
            (C.c_char_p * len(DRY_BREAKERS))(*DRY_BREAKERS), C.c_size_t(len(DRY_BREAKERS)),
        )
        for token in text:
            self.lib.llama_sampler_accept(sampler, C.c_int32(token))
        return self.apply([sampler], logits)[0]
