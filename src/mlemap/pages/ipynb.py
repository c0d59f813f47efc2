"""Jupyter's file format."""

import json
from base64 import b64encode
from typing import Any

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def code_cell(code: str, printed: str = "", png: bytes | None = None) -> dict[str, Any]:
    outputs: list[dict[str, Any]] = []
    if printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": printed})
    if png:
        data = {"image/png": b64encode(png).decode()}
        outputs.append({"output_type": "display_data", "data": data, "metadata": {}})
    return {"cell_type": "code", "source": code, "outputs": outputs, "execution_count": None}


def markdown_cell(text: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": text}


def to_json(cells: list[dict[str, Any]]) -> str:
    cells = [cell | {"id": f"cell-{i}", "metadata": {}} for i, cell in enumerate(cells)]
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": KERNEL}}
    return json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1)
