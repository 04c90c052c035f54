"""Writes Python's objects as the files that the explorer reads."""

import io
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy


def files_of(data: Any, tokenizer: Any, ids: Any, input_ids: Any) -> list[bytes]:
    if data is None:
        if any(given is not None for given in (tokenizer, ids, input_ids)):
            raise ValueError("A tokenizer and ids need logits to go with them.")
        return []
    arrays = _arrays_of(data, has_ids=ids is not None or input_ids is not None)
    if arrays is None:
        files = [_file_of(data)]
        id_arrays = _id_arrays((), ids, input_ids)
        files += [_npz(id_arrays)] if id_arrays else []
    else:
        id_arrays = _id_arrays(arrays["logits"].shape, ids, input_ids)
        files = [_npz(arrays | id_arrays)]
    return files if tokenizer is None else [*files, _vocabulary_of(tokenizer)]


def _array(values: Any) -> Any:
    if hasattr(values, "detach"):
        tensor = values.detach().cpu()
        # NumPy has no bfloat16.
        values = tensor.float() if str(tensor.dtype).endswith("bfloat16") else tensor
    elif isinstance(values, (list, tuple)) and _is_array(next(iter(values), None)):
        return numpy.stack([_array(row) for row in values])
    return numpy.asarray(values)


def _is_array(value: Any) -> bool:
    return hasattr(value, "__array__") and not hasattr(value, "to_csv")


def _floats(values: Any) -> Any:
    array = _array(values)
    return array if array.dtype.kind == "f" else array.astype(float)


def _arrays_of(data: Any, has_ids: bool) -> dict[str, Any] | None:
    """None for data that is not made of arrays."""
    if _is_array(data):
        return {"logits": _floats(data)}
    if hasattr(data, "sequences"):
        # Its `scores` have been through the samplers already.
        if getattr(data, "logits", None) is None:
            raise ValueError("Pass output_logits=True to generate().")
        return {"logits": _floats(data.logits), "ids": _array(data.sequences)}
    if getattr(data, "logits", None) is not None:
        return {"logits": _floats(data.logits)}
    if isinstance(data, tuple) and hasattr(data, "indices"):
        values, indices = data
        return {"logits": _floats(values), "indices": _array(indices)}
    if isinstance(data, (list, tuple)) and data and (has_ids or _is_array(data[0])):
        return {"logits": _floats(data)}
    return None


def _id_arrays(shape: tuple[int, ...], ids: Any, input_ids: Any) -> dict[str, Any]:
    if ids is None:
        return {} if input_ids is None else {"input_ids": _array(input_ids)}
    if input_ids is not None:
        raise ValueError("Give either ids, which were picked, or input_ids, which the model read.")
    ids = _array(ids)
    # Only a forward pass gives logits of this shape.
    is_forward_pass = len(shape) == 3 and shape[0] == 1 and 1 < shape[1] == ids.size
    return {"input_ids" if is_forward_pass else "ids": ids}


def _npz(arrays: dict[str, Any]) -> bytes:
    file = io.BytesIO()
    numpy.savez(file, **arrays)
    return file.getvalue()


def _plain(value: Any) -> Any:
    """What JSON can hold of a tensor or an SDK's object."""
    for method in ("model_dump", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    raise TypeError


def _file_of(data: Any) -> bytes:
    if isinstance(data, os.PathLike):
        return Path(data).read_bytes()
    if isinstance(data, bytes):
        return data
    if isinstance(data, str):
        return data.encode()
    if hasattr(data, "to_csv"):
        is_labelled_by_index = data.ndim == 1 or data.index.dtype.kind != "i"
        return data.to_csv(index=is_labelled_by_index, header=data.ndim > 1).encode()
    try:
        return json.dumps(data, default=_plain).encode()
    except TypeError:
        # The explorer also reads what Python prints, such as vLLM's outputs.
        return repr(data).encode()


def _vocabulary_of(tokenizer: Any) -> bytes:
    if isinstance(tokenizer, (str, os.PathLike)):
        return Path(tokenizer).read_bytes()
    whole = getattr(tokenizer, "backend_tokenizer", tokenizer)
    if hasattr(whole, "to_str"):
        return whole.to_str().encode()
    vocabulary = tokenizer.get_vocab() if hasattr(tokenizer, "get_vocab") else tokenizer
    if isinstance(vocabulary, (list, tuple)):
        return json.dumps({"model": {"vocab": [[token] for token in vocabulary]}}).encode()
    if isinstance(vocabulary, Mapping):
        return json.dumps({"model": {"vocab": dict(vocabulary)}}, default=_plain).encode()
    raise TypeError(
        "tokenizer must be a Hugging Face tokenizer, the path of its tokenizer.json, "
        f"a dict from token to id or a list of tokens, not {type(tokenizer).__name__}."
    )
