"""The `mlemap` command, and what it does to a reader's folder."""

import socket
import subprocess
import sys
import zipfile

import pytest

from little_book import wait_until
from mlemap.errors import BookError
from mlemap.output import MANIFEST, claim, replace_site
from support import python

COMMAND = ["-c", "from mlemap.cli import main; main()"]


def test_a_wheel_builds_the_book_and_stays_as_it_was(tmp_path):
    wheel = python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    assert wheel.returncode == 0, wheel.stdout
    installed = tmp_path / "installed"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    marked = installed / "mlemap/book/docs/zh/glossary.md"
    marked.write_bytes(marked.read_bytes() + b"\nFrom the wheel.\n")
    before = sorted(installed.rglob("*"))
    (tmp_path / "fractions.py").write_text("raise SystemExit('a homework file')")
    env = {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}
    done = python("-P", *COMMAND, "build", "-d", "输出", cwd=tmp_path, **env)
    assert done.returncode == 0, done.stdout
    assert b"From the wheel." in (tmp_path / "输出/zh/glossary/index.html").read_bytes()
    assert sorted(installed.rglob("*")) == before


def test_a_killed_build_can_be_redone_and_a_file_saved_meanwhile_is_kept(book, tmp_path):
    config = str(book.folder / "mkdocs.yml")
    script = f"from mlemap import cli; cli.config_file = lambda: {config!r}; cli.main()"
    arguments, site = ["-c", script, "build", "-d", tmp_path / "site"], tmp_path / "site"
    with subprocess.Popen([sys.executable, *arguments]) as first:
        wait_until((site / MANIFEST).exists)
        first.kill()
    with subprocess.Popen([sys.executable, *arguments]) as second:
        (site / "notes.txt").write_text("mine")
    assert second.returncode == python(*arguments).returncode == 0
    assert (site / "notes.txt").read_text() == "mine" and (site / "zh/index.html").exists()


@pytest.mark.parametrize("target", [".", "thesis.tex", "thesis.tex/site"])
def test_a_folder_that_will_not_do_is_refused_in_one_line(tmp_path, target):
    (tmp_path / "thesis.tex").write_text("years of work")
    done = python(*COMMAND, "build", "-d", target, cwd=tmp_path)
    (line,) = done.stdout.splitlines()
    assert done.returncode != 0 and "thesis.tex" in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["years of work"]


@pytest.mark.parametrize("form", ["127.0.0.1:{}", "{}", "127.0.0.1:http{}", "127.0.0.1:{}000"])
def test_a_busy_or_impossible_port_is_refused_in_one_line(form):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        address = form.format(busy.getsockname()[1])
        done = python(*COMMAND, "serve", "-a", address)
    (line,) = done.stdout.splitlines()
    assert done.returncode != 0 and address in line


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_only_what_a_build_wrote_is_deleted(tmp_path):
    site = tmp_path / "site"
    claim(site)
    replace_site(site, write(tmp_path / "1", {"kept": "1", "old/page": "1", "edited": "1"}))
    write(site, {"edited": "mine", "notes": "mine"})
    replace_site(site, write(tmp_path / "2", {"kept": "2"}))
    assert contents(site) == {"kept": "2", "edited": "mine", "notes": "mine"}
    assert not (site / "old").exists()
    with pytest.raises(BookError, match="would overwrite .*notes"):
        replace_site(site, write(tmp_path / "3", {"kept": "3", "notes": "3"}))
    assert contents(site) == {"kept": "2", "edited": "mine", "notes": "mine"}


def test_a_manifest_without_digests_loses_nothing(tmp_path):
    """Version 0.1.0 listed only names, and could list a reader's file among them."""
    site = write(tmp_path / "site", {MANIFEST: "notes\npage", "notes": "mine", "page": "1"})
    claim(site)
    replace_site(site, write(tmp_path / "new", {"page": "2"}))
    assert contents(site) == {"notes": "mine", "page": "2"}
