"""Makes an object, and takes a sequence of steps on it."""

from __future__ import annotations

from types import MethodType

from .values import dumps, loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .main import Driver


class Unbound(BaseException):
    """Its argument tells the parent why a member cannot be used."""


class Steps:
    def __init__(self, driver: Driver, task: dict[str, Any]) -> None:
        self.driver, self.members = driver, task["members"]
        self.count = len(task["parameters"])
        self.types = driver.dicts["members"].get(task["function"].rstrip("_"), {})

    def call(self, request: str) -> None:
        driver = self.driver
        answers: list[str] | None = None
        try:
            arguments = driver.passage.values.build(loads(request, 5)[0])
            start = arguments[: self.count]
            instance = self.watched(driver.function, start, None, driver.passage.parameters)
            answers = []
            for number, step in enumerate(arguments[self.count :], start=1):
                answers.append(self.answer(instance, step, number))
        except Unbound as unbound:
            body = {"answers": joined(answers), "unbound": unbound.args[0]}
            driver.finish(f"raised {dumps(body)}\n")
        except BaseException as error:
            refused = answers is None and isinstance(error, ValueError)
            driver.report(error, refused, answers=joined(answers))
        else:
            driver.finish(f"value {joined(answers)}\n")

    def answer(self, instance: Any, step: list[Any], number: int) -> str:
        """As text at once, because a later step may change the value."""
        member = self.members[step[0]]
        *types, returns = self.types.get(step[0]) or [None] * len(step)
        try:
            value = bound(instance, member["name"], member["property"])
            if not member["property"]:
                value = self.watched(value, step[1:], self.count + number - 1, types)
        except ValueError as error:
            if not member["fails"]:
                raise
            message, place = self.driver.described(error)
            self.driver.channel.send("failed", {"step": number, **place})
            return dumps({"error": message})
        return (
            dumps(self.driver.passage.values.typed(value, returns)) if member["gives"] else "null"
        )

    def watched(
        self, function: Any, arguments: list[Any], position: int | None, types: list[Any]
    ) -> Any:
        """Tells of changed arguments. `position` is the step's, and None for the constructor."""
        values, send = self.driver.passage.values, self.driver.channel.send
        before = values.text(arguments)
        try:
            return function(*arguments)
        finally:
            if values.text(arguments) != before:
                after = [*map(values.typed, arguments, types)]
                for change in enumerate(after) if position is None else [(position, ["", *after])]:
                    send("changed", change)


def bound(instance: Any, name: str, is_property: bool) -> Any:
    try:
        found = getattr(instance, name)
    except AttributeError:
        if hasattr(type(instance), name):
            raise  # It comes from inside a property.
        others = [other for other in dir(instance) if not other.startswith("__")]
        raise Unbound({"name": name, "others": others}) from None
    if is_property and type(found) is MethodType:
        detail = f"`{name}` is read without a call; make it an attribute, or put @property above it"
        raise Unbound({"name": name, "detail": detail})
    if not is_property and not callable(found):
        detail = f"`{name}` should be a method, but is an attribute or a property; if an attribute"
        raise Unbound({"name": name, "detail": f"{detail} hides the method, rename the attribute"})
    return found


def joined(answers: list[str] | None) -> str:
    return "" if answers is None else f"[{','.join(answers)}]"
