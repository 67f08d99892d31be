"""Frozen dataclasses that cost nothing to define.

Importing `dataclasses` and letting it compile six methods a class takes a quarter of a whole
`check`. These behave the same for what polykata uses, and type checkers see the real thing.
"""

from itertools import count
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

__all__ = ["field", "frozen", "replace"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import field, replace

    @dataclass_transform(frozen_default=True, field_specifiers=(field,))
    def frozen(cls: type[T]) -> type[T]: ...

else:
    _REQUIRED = object()
    _FEW = 60

    class field:
        def __init__(self, *, default=_REQUIRED, kw_only=False, compare=True):
            self.default, self.kw_only, self.compare = default, kw_only, compare

    def frozen(cls):
        fields = dict(getattr(cls, "_fields", {}))
        for name in cls.__annotations__:
            given = vars(cls).get(name, _REQUIRED)
            fields[name] = given if isinstance(given, field) else field(default=given)
        compared = [name for name, spec in fields.items() if spec.compare]

        def key(self):
            return tuple([self.__dict__[name] for name in compared])

        defaults = {name: spec.default for name, spec in fields.items()}
        uses = count()

        def first_init(self, *arguments, **named):
            """Most classes have few instances, too few to repay compiling their own `__init__`."""
            given = dict(zip(cls.__match_args__, arguments, strict=False), **named)
            own = defaults | given
            fits = len(given) == len(arguments) + len(named) and len(own) == len(fields)
            if next(uses) < _FEW and fits and not any(x is _REQUIRED for x in own.values()):
                self.__dict__.update(own)
            else:
                cls.__init__ = _init(cls, fields)
                cls.__init__(self, *arguments, **named)

        cls._fields = fields
        cls.__match_args__ = tuple(name for name, spec in fields.items() if not spec.kw_only)
        cls.__init__ = first_init
        cls.__eq__ = lambda a, b: key(a) == key(b) if type(a) is type(b) else NotImplemented
        cls.__hash__ = lambda self: hash(key(self))
        cls.__repr__ = lambda self: f"{type(self).__name__}({', '.join(map(repr, key(self)))})"
        cls.__setattr__ = cls.__delattr__ = _refuse
        return cls

    def replace(value, /, **changes):
        fields = value.__dict__ | changes
        if len(fields) != len(value._fields):  # A cached property, or a change of no field.
            return type(value)(**{name: fields[name] for name in value._fields} | changes)
        copy = object.__new__(type(value))
        copy.__dict__.update(fields)
        return copy

    def _init(cls, fields):
        def parameters(kw_only):
            return [
                name if spec.default is _REQUIRED else f"{name}=fields['{name}'].default"
                for name, spec in fields.items()
                if spec.kw_only is kw_only
            ]

        named = parameters(True)
        signature = ", ".join(["self", *parameters(False), *(["*", *named] if named else [])])
        body = "; ".join(f"own['{name}'] = {name}" for name in fields)
        scope = {"fields": fields}
        exec(f"def __init__({signature}): own = self.__dict__; {body}", scope)
        scope["__init__"].__qualname__ = cls.__qualname__
        return scope["__init__"]

    def _refuse(self, name, value=None):
        raise AttributeError(f"{type(self).__name__} is frozen, so `{name}` cannot change")
