"""Runs jobs on a Dask cluster. Each piece of work carries all that it needs."""

import logging
import time
import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from polykata.batch.jobs import Job, Settings, code_digest, graded, require_sandbox
from polykata.checking.kinds import suite_from_text
from polykata.checking.pool import Worker
from polykata.execute.children.launcher import Launcher
from polykata.model.errors import BadInput, Fault
from polykata.model.grade import Unjudged
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict

_CONNECT_SECONDS = 10
_WORKERLESS_SECONDS = 60
# Enough to pay for starting a launcher, and little to lose with a worker.
_CHUNK = 8

_Work = tuple[Solution, Verdict | None]


def on_cluster(
    address: str, jobs: Sequence[Job], settings: Settings
) -> Iterator[tuple[Job, str | Unjudged]]:
    try:
        import distributed
    except ImportError:
        raise Fault(
            "--scheduler needs Dask; install polykata with its extra, as in"
            ' `pip install ".[cluster]"`'
        ) from None
    dask: Any = distributed
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        # A client that fails over the address itself takes 20 seconds to say so.
        dask.comm.get_address_host(address)
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError):
        raise BadInput(f"{address}: this is not an address; write tcp://HOST:PORT") from None
    except OSError:
        raise Fault(
            f"{address}: no Dask scheduler answers; start one, or mend the address"
        ) from None
    with client:
        pending = {
            client.submit(_on_worker, *work, code_digest(), settings, pure=False): chunk
            for chunk, *work in _chunks(jobs)
        }
        arrivals = dask.as_completed(pending, loop=client.loop)
        while pending:
            _await_arrival(client, arrivals, address)
            future = next(arrivals)
            chunk = pending.pop(future)
            try:
                results = future.result()
            except Exception as error:  # Dask raises whatever went wrong on the worker.
                results = [Unjudged("fault", f"the cluster failed: {error}")] * len(chunk)
            yield from zip(chunk, results, strict=True)


def _chunks(jobs: Sequence[Job]) -> Iterator[tuple[list[Job], bytes, list[_Work]]]:
    for _, same_suite in groupby(jobs, lambda job: id(job.suite)):
        group = list(same_suite)
        suite = zlib.compress(group[0].suite.to_text().encode())
        size = max(1, min(_CHUNK, len(group) // 16))
        for start in range(0, len(group), size):
            chunk = group[start : start + size]
            yield chunk, suite, [(job.solution, job.verdict) for job in chunk]


def _await_arrival(client: Any, arrivals: Any, address: str) -> None:
    asked = staffed = time.monotonic()
    while not arrivals.has_ready():
        time.sleep(0.01)
        if (now := time.monotonic()) > asked + 1:
            asked = now
            try:
                staffed = now if client.nthreads() else staffed
            except Exception:
                raise Fault(f"{address}: the scheduler went away; run this again") from None
            if now > staffed + _WORKERLESS_SECONDS:
                raise Fault(
                    f"{address}: the scheduler has no workers; start some, and run this again"
                )


def _on_worker(
    packed_suite: bytes, works: list[_Work], digest: str, settings: Settings
) -> list[str | Unjudged]:
    if digest != code_digest():
        raise Fault("a worker has another version of polykata; install the same one everywhere")
    suite = suite_from_text(zlib.decompress(packed_suite).decode())
    with Launcher(settings.private, settings.sandbox) as launcher:
        if settings.sandbox:
            require_sandbox(launcher)
        worker = Worker(launcher)
        return [graded(worker, Job("", suite, *work)) for work in works]
