"""Finds the snippets and runs each once, until its source changes."""

import os
import re
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import LifoQueue
from typing import Any

from mlemap.errors import BookError
from mlemap.process import JsonProcess

WHOLE = ""  # the name of the only cell of a snippet that is not a lab
RECIPES = "recipes"  # the snippets in <name>/ run as if recipes/<name>.py had been pasted first
CELL_MARK = re.compile(r"^# %% (\S+)\n", re.MULTILINE)
# The workers already fill the cores; BLAS threads on top would only compete.
WORKER_ENV = {"MPLBACKEND": "Agg", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@dataclass
class Run:
    """What a snippet did; the first three fields are keyed by cell."""

    cells: dict[str, str]
    outputs: dict[str, str]
    figures: dict[str, dict[str, Any]]
    values: dict[str, Any]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise BookError(f"{path} is not UTF-8: {error}") from None


def split_cells(source: str) -> dict[str, str]:
    """Each cell's code, led by blank lines so that errors give the file's line numbers."""
    cells, name, start = {}, WHOLE, 0
    for mark in [*CELL_MARK.finditer(source), None]:
        end = mark.start() if mark else len(source)
        if name in cells:
            raise BookError(f"has two cells named {name}")
        cells[name] = "\n" * source.count("\n", 0, start) + source[start:end]
        if mark:
            name, start = mark[1], mark.end()
    return cells


class Snippets:
    def __init__(self, folder: Path, seconds: float) -> None:
        self.folder = folder
        self.seconds = seconds
        self.runs: dict[str, tuple[tuple[str, str], Future[Run]]] = {}
        command = [sys.executable, "-P", "-m", "mlemap.worker"]
        self.workers = [
            JsonProcess(command, WORKER_ENV) for _ in range(min(os.cpu_count() or 1, 4))
        ]
        self.threads = ThreadPoolExecutor(len(self.workers))
        self.idle: LifoQueue[JsonProcess] = LifoQueue()  # the warmest worker goes first
        for worker in self.workers:
            self.idle.put(worker)

    def refresh(self) -> None:
        """Start, in the background, every snippet that is new or has changed."""
        earlier, runs = self.runs, {}
        for path in sorted(self.folder.glob("*/[!.]*.py")):
            name = f"{path.parent.name}/{path.stem}"
            recipe = self.folder / RECIPES / f"{path.parent.name}.py"
            sources = read_text(recipe) if recipe.exists() else "", read_text(path)
            if name in earlier and earlier[name][0] == sources:
                runs[name] = earlier[name]
            else:
                runs[name] = sources, self.threads.submit(self.run, name, *sources)
        self.runs = runs

    def run(self, name: str, recipe: str, source: str) -> Run:
        path = f"snippets/{name}.py"
        worker = self.idle.get()
        try:
            cells = split_cells(source)
            answer = worker.ask({"path": path, "recipe": recipe, "cells": cells}, self.seconds)
        except BookError as error:
            answer = {"error": error}
        finally:
            self.idle.put(worker)
        if "error" in answer:
            raise BookError(f"{path}: {answer['error']}")
        return Run({cell: code.strip() for cell, code in cells.items()}, **answer)

    def __getitem__(self, name: str) -> Run:
        if name not in self.runs:
            raise BookError(f'unknown snippet {name!r}: name one in snippets/ as "mle/balls"')
        return self.runs[name][1].result()

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        for worker in self.workers:
            worker.close()
