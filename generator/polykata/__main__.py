import gc
import sys


def command() -> int:
    """`cli.main`, with what only a process of our own can do to get to a verdict sooner."""
    if sys.argv[1:2] != ["check"]:
        from polykata.cli import main

        return main()
    from polykata.host import start

    start.start_ahead()
    gc.disable()
    try:
        from polykata.cli import main

        return main()
    finally:
        start.end_unused()
        gc.freeze()  # Or Python would search all objects for garbage on its way out.


if __name__ == "__main__":
    sys.exit(command())
