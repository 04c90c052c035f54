"""The widget. `web/notebook.ts` is its other end, and the browser does all the mathematics."""

from pathlib import Path
from typing import Any, TypedDict

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from ._files import files_of

STATIC = Path(__file__).parent / "static"


class Token(TypedDict):
    id: int
    token: str
    probability: float


class Result(TypedDict):
    """How many tokens are kept, the share that they held, and the first 20 of them."""

    size: int
    exact: bool
    mass: float
    top: list[Token]


def _synced(trait: Any) -> Any:
    return trait.tag(sync=True)


class _Program(anywidget.AnyWidget):
    """The explorer's own files, sent to the browser once for all figures."""

    _esm = "export default {};"
    files = _synced(traitlets.Dict())


_program: _Program | None = None


def _shared_program() -> _Program:
    global _program
    if _program is None or _program.comm is None:
        folder = STATIC / "program"
        paths = [path for path in folder.rglob("*") if path.is_file()]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        _program = _Program(files=files)
    return _program


class Figure(anywidget.AnyWidget):
    """Its settings follow the sliders, and the sliders follow them."""

    _esm = STATIC / "widget.js"
    _program = _synced(anywidget.WidgetTrait())
    _files = _synced(traitlets.List())

    temperature: float = _synced(traitlets.CFloat(1.0, min=0, max=3))
    top_p: float = _synced(traitlets.CFloat(0.9, min=0, max=1))
    top_k: int = _synced(traitlets.CInt(0, min=0, max=4_000_000))
    min_p: float = _synced(traitlets.CFloat(0.0, min=0, max=1))
    #: Every other key that differs from its default, as text.
    state: dict[str, str] = _synced(traitlets.Dict(traitlets.CUnicode()))
    #: None until the browser has drawn the figure, and when it cannot.
    result: Result | None = _synced(traitlets.Dict(default_value=None, allow_none=True))
    #: Why the data could not be shown.
    error: str | None = _synced(traitlets.Unicode(None, allow_none=True))

    _displayed_in: int | None = None

    def _display(self) -> None:
        self._ipython_display_()
        self._displayed_in = _cell_number()

    def _ipython_display_(self) -> None:
        # A cell that ends in `show(…)` would otherwise have the figure twice.
        if self._displayed_in is None or self._displayed_in != _cell_number():
            bundle, metadata = self._repr_mimebundle_() or ({}, {})
            display(bundle, metadata=metadata, raw=True)
        self._displayed_in = None


def _cell_number() -> int | None:
    return getattr(get_ipython(), "execution_count", None)


def show(
    data: Any = None,
    *,
    tokenizer: Any = None,
    ids: Any = None,
    input_ids: Any = None,
    temperature: float | None = None,
    top_p: float | None = None,
    top_k: int | None = None,
    min_p: float | None = None,
    **keys: str | float | None,
) -> Figure:
    """Displays a figure of `data`, or of a recorded example, and returns it.

    data: logits from NumPy or PyTorch, a model's output, a dict from token to value, an SDK's
        response, a DataFrame, a `Path`, or any text that the explorer reads.
    tokenizer: labels the tokens.
    ids: the token that was picked at each position, or all of `generate`'s sequence.
    input_ids: the tokens that a forward pass read, so that each position predicts the next.
    keys: any other key of a link, such as `engine="vllm"` or `prompt="The cat"`.
    """
    sliders = {"temperature": temperature, "top_p": top_p, "top_k": top_k, "min_p": min_p}
    if data is not None:
        # This part says how the data was read.
        keys.setdefault("show", "data")
    figure = Figure(
        _files=files_of(data, tokenizer, ids, input_ids),
        _program=_shared_program(),
        state={key: value for key, value in keys.items() if value is not None},
        **{key: value for key, value in sliders.items() if value is not None},
    )
    figure._display()
    return figure
