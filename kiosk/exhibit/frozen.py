"""Dataclasses that never change, and are quick to define.

`@dataclass(frozen=True)` writes and compiles six methods for each class, which came to a fifth of the time
to launch. Here only `__init__` is compiled, and it is mypy that refuses an assignment to a field.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """In place of `@dataclass(frozen=True)`."""
    _define(cls, kw_only=False)
    return cls


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def frozen_kw_only(cls: type[T]) -> type[T]:
    """In place of `@dataclass(frozen=True, kw_only=True)`."""
    _define(cls, kw_only=True)
    return cls


def _define(cls: Any, kw_only: bool) -> None:
    # Finding no docstring, `dataclass` would take as long again to make one up.
    cls.__doc__ = cls.__doc__ or cls.__name__
    dataclass(cls, eq=False, repr=False, kw_only=kw_only)
    compared = [part.name for part in fields(cls) if part.compare]
    values = attrgetter("__class__", *compared)

    def equals(self: object, other: object) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return values(self) == values(other)

    cls.__eq__ = equals
    cls.__hash__ = lambda self: hash(values(self))
    cls.__repr__ = _describe


def _describe(self: Any) -> str:
    parts = [f"{part.name}={getattr(self, part.name)!r}" for part in fields(self) if part.repr]
    return f"{type(self).__qualname__}({', '.join(parts)})"
