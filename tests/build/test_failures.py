"""Each mistake stops even a quiet build, and the message names the file and the cause."""

import http.server
import threading

import pytest

from little_book import PAGE, SNIPPET, TRANSLATION


def assert_stops(done, *phrases):
    assert done.returncode != 0
    assert [phrase for phrase in phrases if phrase not in done.stdout] == [], done.stdout
    assert "Traceback" not in done.stdout


@pytest.mark.parametrize(
    "code, cause",
    [
        ("1 / 0", "line 3: ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("import sys; sys.exit(0)", "SystemExit"),
        ("import os; os._exit(0)", "exited before it had finished"),
        ("import numpy; numpy.log(0)", "RuntimeWarning: divide by zero"),
        ("input()", "EOFError"),
        ("answer = float('nan')", "answer = nan"),
    ],
)
def test_a_bad_snippet(book, code, cause):
    book.write("snippets/demo/one.py", SNIPPET + code)
    assert_stops(book.build(), "snippets/demo/one.py", cause)


def test_a_snippet_that_never_ends(book):
    book.set_time_limit(2)
    book.write("snippets/demo/one.py", "while True: pass")
    assert_stops(book.build(), "snippets/demo/one.py", "time limit of 2 seconds")


def test_an_untranslated_label_that_no_page_shows(book):
    book.write("snippets/demo/two.py", "import matplotlib.pyplot as plt\nplt.title('Unseen')")
    assert_stops(book.build(), "[two.figure]", "Unseen")


def test_a_bad_snippet_that_no_page_shows(book):
    book.write("snippets/demo/two.py", "raise ValueError('unseen')")
    assert_stops(book.build(), "snippets/demo/two.py", "unseen")


@pytest.mark.parametrize(
    "text, cause",
    [
        ('{{ example("demo/none") }}', "unknown snippet 'demo/none'"),
        ('{{ value("demo/one", "none") }}', "line 7: unknown value"),
        ('{{ valeu("demo/one", "answer") }}', "'valeu' is undefined"),
        ('{{ value("demo/one", "answer") }', "macro"),
        ('{{ given("demo/one", answer=41) }}', "written for answer = 41"),
        ('{{ figure("demo/one", "Nothing") }}', "draws no figure"),
        ('See {{ example("demo/one") }}', "must begin a paragraph"),
        (r"$\frac{1}{$", "Missing close brace"),
        (r"$\nosuchmacro$", r"Undefined control sequence \nosuchmacro"),
        (r"\frac{1}{", "TeX outside a formula"),
        ("$ x $", "TeX outside a formula"),
        ("from $5-$10", "line 7: TeX outside a formula"),
        ("from $5 to $10", "line 7: TeX outside a formula"),
        ("so\n$$\nx\n$$\nand", "blank lines"),
        ("[link](none.md)", "none.md"),
        ("[link](#none)", "#none"),
    ],
)
def test_a_bad_page(book, text, cause):
    book.write("docs/zh/index.md", f"{PAGE}\n{text}\n")
    assert_stops(book.build(), "docs/zh/", "index.md", cause)


def test_broken_front_matter(book):
    book.write("docs/zh/index.md", f"---\ndescription: a: b\n---\n{PAGE}")
    assert_stops(book.build(), "zh/index.md", "front matter")


def test_a_missing_translation(book):
    (book.folder / "docs/zh/index.md").unlink()
    assert_stops(book.build(), "docs/zh/index.md is missing")


def test_a_comment_without_its_translation(book):
    book.write("snippets/demo/one.py", SNIPPET + "# a remark\n")
    assert_stops(book.build(), "snippets/demo/zh.toml", 'no translation of "a remark"')


@pytest.mark.parametrize(
    "code, translation",
    [
        (SNIPPET + "print('of 10')", TRANSLATION + '"of 10" = "共 11"'),
        (SNIPPET + "import random; print(random.random())", TRANSLATION),
    ],
)
def test_editions_that_print_different_numbers(book, code, translation):
    book.write("snippets/demo/one.py", code)
    book.write("snippets/demo/zh.toml", translation)
    assert_stops(book.build(), "snippets/demo/one.py prints other numbers with zh.toml")


class Unavailable(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)


def test_a_first_run_that_cannot_download(book, tmp_path):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Unavailable) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        registry = f"http://127.0.0.1:{server.server_port}/"
        done = book.build(DENO_DIR=str(tmp_path / "empty"), NPM_CONFIG_REGISTRY=registry)
        server.shutdown()
    assert_stops(done, "Could not download MathJax")


@pytest.mark.parametrize("keywords, cause", [("{lost: word}", "#lost"), ("[word]", "heading-id")])
def test_bad_search_keywords(book, keywords, cause):
    book.write("docs/zh/index.md", f"---\nkeywords: {keywords}\n---\n{PAGE}")
    assert_stops(book.build(), "docs/zh/index.md", cause)
