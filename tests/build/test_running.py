"""Programs in their workers: kept apart, and with their figures translated."""

import math
import multiprocessing

import pytest
from lxml import etree

from little_book import wait_until
from mlemap.errors import BookError
from mlemap.run import pool as pools
from mlemap.run.labels import translate_figures
from mlemap.run.program import Program
from support import python

IMPORTS = "import os, random, sklearn, numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
PROBE = """
print(np.geterr(), np.array([1 / 3]), os.environ.get("LEAK"), pd.options.display.precision)
print(sklearn.get_config()["assume_finite"], hasattr(np, "leak"), plt.rcParams["axes.grid"])
print(np.random.rand() == np.random.RandomState(0).rand())
"""
VANDAL = """
np.seterr("ignore"); np.set_printoptions(2); os.environ["LEAK"] = "1"; np.random.seed(0)
pd.options.display.precision = 1; sklearn.set_config(assume_finite=True); np.leak = 1
plt.rc("axes", grid=True); plt.plot([1])
"""
DRAWING = """import matplotlib.pyplot as plt
fig, (ax, twin) = plt.subplots(1, 2, sharex=True, layout="constrained")
ax.bar(["early", "later"], [1, 2], label="MLE")
ax.set(xlabel=f"{3 + 4} of 10 heads", ylabel="likelihood")
ax.legend()
"""
LABELS = {
    "early": "早期",
    "later": "后期",
    "{} of {} heads": "{1} 次中 {0} 次",
    "likelihood": "似然",
}


@pytest.fixture
def pool():
    pool = pools.Pool(libraries=[])
    yield pool
    pool.close()


def run(pool, source, is_translation=False):
    program = Program("demo.py", source, is_translation=is_translation)
    pool.run_only([program], seconds=120)
    return pool.runs[program].result()


@pytest.mark.parametrize("method", [pools.PROCESSES.get_start_method(), "spawn"])
def test_a_snippet_prints_what_a_fresh_interpreter_would(pool, monkeypatch, method):
    monkeypatch.setattr(pools, "PROCESSES", multiprocessing.get_context(method))
    assert run(pool, IMPORTS + VANDAL).figures
    after = run(pool, IMPORTS + PROBE)
    assert after.outputs[""] == python("-c", IMPORTS + PROBE).stdout and not after.figures


def test_no_variable_can_break_the_answer(pool):
    source = """import enum, math, numpy as np
huge, long, longs = math.factorial(2000), np.longdouble(0.5), np.ones(2, np.longdouble)
loop, imaginary = [], np.ones(2, np.clongdouble)
loop.append(loop)
number, word = enum.IntEnum("E", "a").a, enum.StrEnum("S", "b").b
"""
    values = run(pool, source).values
    names = ["huge", "long", "longs", "number", "word"]
    assert [values[name] for name in names] == [math.factorial(2000), 0.5, [1, 1], 1, "b"]


def test_a_run_that_is_no_longer_wanted_is_stopped(pool, tmp_path):
    started = tmp_path / "started"
    endless = Program("demo.py", f"open({str(started)!r}, 'w').close()\nwhile True: pass")
    pool.run_only([endless], seconds=3600)
    future = pool.runs[endless]
    wait_until(started.exists)
    pool.run_only([], seconds=3600)
    assert "no longer wanted" in str(future.exception(timeout=60))
    wait_until(lambda: not multiprocessing.active_children())


def test_labels_are_real_text_in_each_language(pool):
    def words(figures):
        svg = etree.fromstring(figures[""])
        return {text.text for text in svg.iter("text") if text.text.strip("0123456789.")}

    english = run(pool, DRAWING).figures
    chinese = translate_figures(english, LABELS)
    assert words(english) == {"early", "later", "7 of 10 heads", "likelihood", "MLE"}
    assert words(chinese) == {"早期", "后期", "10 次中 7 次", "似然", "MLE"}


@pytest.mark.parametrize(
    "more_code, labels, message",
    [
        ("ax.set_title('the prior')", LABELS, 'no translation of "the prior"'),
        ("", LABELS | {"prior": "先验"}, '"prior", which is not drawn'),
        ("", LABELS | {"{} of {} heads": "{} 次"}, "must have 2 of"),
        ("ax.set_title('the prior $p$')", LABELS, "write it without"),
        ("ax.set_title('先验')", LABELS, "missing from font"),
        ("plt.figure()", LABELS, "several figures"),
    ],
)
def test_a_faulty_figure_is_named(pool, more_code, labels, message):
    with pytest.raises(BookError, match=message):
        translate_figures(run(pool, DRAWING + more_code).figures, labels)


def test_a_translated_string_may_not_reach_a_figure(pool):
    with pytest.raises(BookError, match="must stay English"):
        run(pool, DRAWING + "ax.set_title('先验')", is_translation=True)
