"""Prints an HTML file with a Chrome, Edge or Chromium that is already installed."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from pypdf import PdfReader

from mlemap.errors import BookError

PROGRAMS = [
    *("google-chrome", "microsoft-edge", "chromium", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"$PROGRAMFILES\Google\Chrome\Application\chrome.exe",
    r"$LOCALAPPDATA\Google\Chrome\Application\chrome.exe",
    r"${PROGRAMFILES(X86)}\Microsoft\Edge\Application\msedge.exe",
]
OPTIONS = [
    "--headless",
    "--no-sandbox",  # it cannot start as root or in most containers, and we open only our own file
    "--disable-background-networking",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
]
SECONDS = 300
SAMPLE = "似然"


def find_browser() -> str | None:
    paths = (shutil.which(os.path.expandvars(program)) for program in PROGRAMS)
    return next(filter(None, paths), None)


def print_page(page: Path) -> Path:
    """The PDF is written beside the page."""
    if not (browser := find_browser()):
        raise BookError("the PDFs need a browser. Install Chrome, Edge or Chromium.")
    pdf = page.with_suffix(".pdf")
    pdf.unlink(missing_ok=True)  # a browser that fails to print may still exit with 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        files = [f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", page.as_uri()]
        try:
            done = subprocess.run([browser, *OPTIONS, *files], capture_output=True, timeout=SECONDS)
        except subprocess.TimeoutExpired:
            raise BookError(f"{browser} did not finish printing in {SECONDS} seconds") from None
    if not pdf.exists():
        raise BookError(f"{browser} wrote no PDF:\n{done.stderr.decode(errors='replace')[-800:]}")
    return pdf


def check_browser(scratch: Path) -> None:
    """Without a font for it, Chinese would print as empty boxes. Both editions have some."""
    page = scratch / "sample.html"
    page.write_text(f'<meta charset="utf-8"><p lang="zh">{SAMPLE}', encoding="utf-8")
    if SAMPLE not in PdfReader(print_page(page)).pages[0].extract_text():
        raise BookError(
            "the PDFs need a Chinese font. Install Noto Sans CJK "
            "(on Debian and Ubuntu, the package fonts-noto-cjk)."
        )
