name: Book

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: bash .ci/run

  # The README's two commands. The tests start `mkdocs serve`, edit a page and read it back.
  readers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: uv run mkdocs serve
        shell: bash
        run: |
          uv sync --locked
          uv run mkdocs serve &
          for page in mle/ zh/mle/; do
            curl --fail --silent --retry 100 --retry-delay 3 --retry-all-errors \
              --output page.html "http://127.0.0.1:8000/$page"
            grep -q data-tex page.html
          done
          kill $!
      - run: uv run pytest

  deploy:
    if: github.event_name == 'push'
    needs: [checks, readers]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - id: pages
        uses: actions/configure-pages@v6
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - run: uv run --locked mlemap pdf -d pdf
      - run: uv run --locked mkdocs build --strict
        env:
          PDF_DIR: pdf
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
