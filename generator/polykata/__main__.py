import gc
import os
import sys


def command() -> int:
    """`cli.main`, with what only a process of our own can do to get to a verdict sooner."""
    if sys.argv[1:2] not in (["check"], ["run"]):
        from polykata.cli import main

        return main()
    from polykata.host import start

    start.start_ahead()
    if any(_has_own_tests(folder) for folder in (".", *sys.argv[2:])):
        from polykata.handwritten.libraries import driver_argv

        start.load_ahead(driver_argv())
    gc.disable()
    _import_quickly()
    try:
        from contextlib import suppress

        from polykata.cli import main

        status = main()
    finally:
        start.end_unused()
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(status)  # Taking the interpreter apart would only take time.


def _import_quickly() -> None:
    """Two standard modules import what a check never uses, which would be a tenth of its time."""

    def quote_from_bytes(text: bytes) -> str:
        from urllib import parse

        return parse.quote_from_bytes(text)

    def ngettext(one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    if sys.version_info < (3, 13):
        _import_with("pathlib", "urllib.parse", quote_from_bytes=quote_from_bytes)
    if sys.version_info < (3, 14):
        _import_with("argparse", "gettext", gettext=str, ngettext=ngettext)


def _import_with(module: str, other: str, **names: object) -> None:
    """Imports a module while these names stand in for the other. Nobody else sees them."""
    if other not in sys.modules:
        stand_in = sys.modules[other] = type(sys)(other)
        vars(stand_in).update(names)
        try:
            __import__(module)
        finally:
            del sys.modules[other]


def _has_own_tests(folder: str) -> bool:
    """A guess, which costs only time if it is wrong."""
    is_exercise = os.path.exists(f"{folder}/.meta/config.json")
    return is_exercise and not os.path.exists(f"{folder}/.polykata.json")


if __name__ == "__main__":
    sys.exit(command())
