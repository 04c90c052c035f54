"""A live figure of how a language model picks its next token."""

from ._figure import Figure, Result, Token, show

__all__ = ["Figure", "Result", "Token", "show"]
