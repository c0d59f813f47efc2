"""Runs programs in the background, each in a process of its own so that none affects another."""

import multiprocessing
import os
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from mlemap.errors import BookError
from mlemap.run.program import Program, Run

WORKER_ENV = {
    "MPLBACKEND": "Agg",
    "OMP_NUM_THREADS": "1",  # the workers already fill the cores
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONSAFEPATH": "1",  # a reader's own random.py must not be imported
}
# A fork of a server that has the libraries loaded starts in milliseconds. Windows cannot fork.
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
PROCESSES: Any = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")


class Pool:
    def __init__(self, libraries: Iterable[str]) -> None:
        os.environ.update(WORKER_ENV)  # multiprocessing gives workers no environment but ours
        # multiprocessing reruns our main script in each worker. mlemap.cli has all its imports.
        PROCESSES.set_forkserver_preload([*libraries, "mlemap.cli", "mlemap.run.warm_up"])
        self.threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
        self.runs: dict[Program, Future[Run]] = {}
        self.seconds = 0.0  # the time limit of a run

    def run_only(self, programs: list[Program], seconds: float) -> None:
        """Start those that are new. Any other is forgotten, and stopped if it is running."""
        if seconds != self.seconds:  # a run that timed out may now have long enough
            self.runs = {key: run for key, run in self.runs.items() if not has_failed(run)}
        self.seconds = seconds
        for program in self.runs.keys() - set(programs):
            self.runs.pop(program).cancel()
        for program in programs:
            if program not in self.runs:
                self.runs[program] = self.threads.submit(self.supervise, program, seconds)

    def supervise(self, program: Program, seconds: float) -> Run:
        inbox, outbox = PROCESSES.Pipe(duplex=False)
        process = PROCESSES.Process(target=work, args=(program, outbox), daemon=True)
        process.start()
        outbox.close()  # the worker now holds the only copy, so its death ends the pipe
        deadline = time.monotonic() + seconds
        try:
            while not inbox.poll(0.1):
                if program not in self.runs:  # run_only() has dropped it
                    raise BookError("is no longer wanted")
                if time.monotonic() > deadline:
                    raise BookError(f"ran past the time limit of {seconds:g} seconds")
            answer = inbox.recv()
        except EOFError, BrokenPipeError:
            raise BookError("exited before it had finished") from None
        finally:
            process.kill()
            inbox.close()
        if isinstance(answer, BookError):
            raise answer
        return answer

    def close(self) -> None:
        self.run_only([], 0)
        self.threads.shutdown()


def has_failed(run: Future[Run]) -> bool:
    return run.done() and run.exception() is not None


def work(program: Program, outbox: Any) -> None:
    """The worker's side."""
    from mlemap.run.worker import execute  # here, as only workers need NumPy and Matplotlib

    try:
        outbox.send(execute(program))
    except BookError as error:
        outbox.send(error)
