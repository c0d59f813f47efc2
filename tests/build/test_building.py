import json

import lxml.html
import pytest

from little_book import PAGE, SNIPPET, TRANSLATION, live, wait_until


def test_each_edition_runs_the_snippet_once_in_its_own_words(book, tmp_path):
    log = tmp_path / "runs.txt"
    count = f"with open({str(log)!r}, 'a') as file: file.write('+')\n"
    book.write("snippets/demo/one.py", count + SNIPPET)
    assert book.build().returncode == 0
    assert log.read_text() == "++"
    for page, output in [(book.built(), "computed 42"), (book.built("zh/index.html"), "算出 42")]:
        assert output in page and "It is 42" in page and 'data-tex="x^2"' in page


def test_files_saved_on_windows_give_the_same_site(book):
    files = {
        "snippets/demo/one.py": SNIPPET + "# a remark\nprint('31 °F')\n",
        "snippets/demo/zh.toml": TRANSLATION + '"a remark" = "一条注释"\n',
        "docs/zh/index.md": PAGE,
    }
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    pages = []
    for start, newline, env in [("", "\n", {}), ("\ufeff", "\r\n", legacy)]:
        for path, text in files.items():
            book.write(path, start + text.replace("\n", newline))
        done = book.build(**env)
        assert done.returncode == 0, done.stdout
        pages.append((book.built("zh/index.html"), book.built("zh/index.ipynb")))
    assert pages[0] == pages[1]
    assert "# 一条注释" in pages[0][0] and "31 °F" in pages[0][0]


def test_what_only_looks_like_markup_is_left_alone(book):
    book.write("snippets/demo/one.py", SNIPPET + "print('<b>$x$</b>')\n")
    call = '{{ value("demo/one", "answer") }}'
    book.write_page(
        f"{PAGE}\n```\n{{{{ range(3) }}}} {call} $\n```\n\n`{call}` costs \\$5 or \\$10.\n\n"
        r"$\frac{{a}}{b}$ $\frac{{max(a)}}{2}$ $\frac{{ max(a) }}{3}$ "
        + f"$y = {call}$ $x^{call}$ "
        '${{ value("demo/one", "answer / 1e7") }}$\n'
    )
    done = book.build()
    assert done.returncode == 0, done.stdout
    article = lxml.html.fromstring(book.built()).find(".//article")
    fractions = [r"\frac{{a}}{b}", r"\frac{{max(a)}}{2}", r"\frac{{ max(a) }}{3}"]
    assert article.xpath(".//@data-tex") == [
        "x^2",
        *fractions,
        "y = 42",
        "x^{42}",
        r"4.2\times 10^{-6}",
    ]
    for text in ["<b>$x$</b>", f"{{{{ range(3) }}}} {call} $", f"{call} costs $5 or $10."]:
        assert text in article.text_content()
    prose = json.loads(book.built("index.ipynb"))["cells"][2]["source"]
    assert "It is 42: $x^2$." in prose and r"costs \$5 or \$10." in prose
    assert f"{call} $\n```" in prose


def test_serve_shows_an_error_and_the_next_save_recovers(book):
    book.write("snippets/demo/one.py", "raise ValueError(123)")
    with live(book.folder) as wait_for:
        assert "snippets/demo/one.py" in wait_for("ValueError: 123")
        book.write("snippets/demo/one.py", SNIPPET.replace("7", "8"))
        assert "It is 48" in wait_for("算出 48", "zh/")
        book.write("docs/zh/index.md", PAGE + r"$\nosuchmacro$")
        wait_for("Undefined control sequence", "zh/")
        book.write("docs/zh/index.md", PAGE + "Mended.")
        assert "算出 48" in wait_for("Mended.", "zh/")
        book.write("docs/assets/book.css", "/* restyled */")
        wait_for("restyled", "zh/assets/book.css")
        book.write("docs/en/draft.md", "# Only in English so far")
        wait_for("Only in English so far", "draft/")
        wait_for("docs/zh/draft.md is missing", "zh/draft/")


@pytest.mark.parametrize("at_the_start", [True, False])
def test_correcting_an_endless_loop_stops_it(book, tmp_path, at_the_start):
    """The time limit is longer than wait_for's patience, so only stopping the run can pass."""
    book.set_time_limit(3600)
    started = tmp_path / "started"
    endless = f"{SNIPPET}open({str(started)!r}, 'w').close()\nwhile True: pass\n"
    if at_the_start:
        book.write("snippets/demo/one.py", endless)
    with live(book.folder) as wait_for:
        if not at_the_start:
            wait_for("computed 42")
            book.write("snippets/demo/one.py", endless)
        wait_until(started.exists)
        book.write("snippets/demo/one.py", SNIPPET.replace("7", "8"))
        assert "It is 48" in wait_for("算出 48", "zh/")


def test_a_longer_time_limit_reruns_a_snippet_that_timed_out(book):
    book.set_time_limit(1)
    book.write("snippets/demo/one.py", f"import time\ntime.sleep(2)\n{SNIPPET}")
    with live(book.folder) as wait_for:
        wait_for("time limit of 1 seconds")
        book.set_time_limit(60)
        wait_for("computed 42")
