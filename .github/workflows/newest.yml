# Readers paste the snippets into whatever they installed last, not into our lock file.
name: Newest libraries

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  snippets:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: uv lock -P numpy -P scipy -P matplotlib -P scikit-learn -P statsmodels -P pandas
      - run: uv run pytest tests/snippets tests/formulas tests/pages tests/build tests/browser/test_drawings.py

  # PyTorch is no dependency of the book, but a table on language-models quotes it.
  pytorch:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: uv sync --locked
      - run: uv pip install torch --torch-backend cpu
      - run: uv run --no-sync pytest tests/pytorch
