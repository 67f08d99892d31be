"""Confines the calling process, for good."""

import os
from collections.abc import Sequence

from polykata.host import kernel, landlock
from polykata.host.seccomp import Filter


class Sandbox:
    """Raises OSError, with the reason, where the kernel cannot give one."""

    def __init__(self) -> None:
        self.landlock = landlock.version()
        if not self.landlock:
            raise OSError(0, "this kernel has no Landlock (Linux 5.13 or newer, with it enabled)")
        try:
            self.filter = Filter()
        except OSError as error:
            raise OSError(0, f"seccomp cannot be used here ({error.strerror})") from None

    def enter(
        self, folder: str, reads: Sequence[str], lists: Sequence[str], needs_processes: bool
    ) -> int | None:
        """Returns the listener of `Filter.install`."""
        kernel.prctl(kernel.SET_NO_NEW_PRIVILEGES, 1)
        kernel.drop_capabilities()
        # Kept open: once nothing holds it, /proc may make the entry anew, without our rule.
        os.set_inheritable(os.open("/proc/self", os.O_PATH), True)
        rules = [
            *((path, landlock.READ) for path in (*reads, "/proc/self")),
            *((path, landlock.LIST) for path in lists),
            (folder, landlock.WRITE),
            (os.devnull, landlock.WRITE),
        ]
        landlock.restrict(self.landlock, rules)
        return self.filter.install(needs_processes)
