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
    try:
        from contextlib import suppress

        from polykata.cli import main

        status = main()
    finally:
        start.end_unused()
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(status)  # Taking the interpreter apart would only take time.


def _has_own_tests(folder: str) -> bool:
    """A guess, which costs only time if it is wrong."""
    is_exercise = os.path.exists(f"{folder}/.meta/config.json")
    return is_exercise and not os.path.exists(f"{folder}/.polykata.json")


if __name__ == "__main__":
    sys.exit(command())
