"""Reads the book's files, as any editor may have saved them."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

from mlemap.errors import BookError

parse_toml = lru_cache(maxsize=256)(tomllib.loads)  # every live reload reads every file again


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise BookError(f"{path} is not UTF-8: {error}") from None
    except OSError as error:
        raise BookError(f"{path}: {error.strerror}") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return parse_toml(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise BookError(f"{path}: {error}") from None
