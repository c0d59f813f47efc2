"""A snippet's words change with the language, and its program does not."""

import pytest

from mlemap.errors import BookError
from mlemap.run.translation import translate_source

SOURCE = '''"""A question."""
scores = {"raw rate": 0.5}  # a remark
print("°", f"{scores['raw rate']:.0%} of {2 * 5}", "raw rate")
raise ValueError(
    f"too few: {len(scores)}, "
    "so give more"
)
fig = plt.figure("a label")  # a remark
plt.show()
'''
TABLE = {
    "A question.": "一个问题。",
    "a remark": "注释",
    "{} of {}": "{1} 中的 {0}",
    "raw rate": '"原始"比率',
    "too few: {}, so give more": ["太少：{}，", "请多给些"],
}
TRANSLATED = '''"""一个问题。"""
scores = {"raw rate": 0.5}  # 注释
print("°", f"{2 * 5} 中的 {scores['raw rate']:.0%}", "\\"原始\\"比率")
raise ValueError(
    f"太少：{len(scores)}，"
    f"请多给些"
)
fig = plt.figure("a label")  # 注释
plt.show()
'''


def test_comments_and_messages_change_but_keys_and_labels_stay():
    assert translate_source(SOURCE, TABLE) == TRANSLATED


@pytest.mark.parametrize("missing", TABLE)
def test_every_comment_and_message_needs_a_translation(missing):
    table = {text: words for text, words in TABLE.items() if text != missing}
    with pytest.raises(BookError, match="has no translation of") as error:
        translate_source(SOURCE, table)
    assert missing in str(error.value)


@pytest.mark.parametrize(
    "entry, message",
    [
        ({"a label": "标签"}, "does not say"),
        *(({"{} of {}": words}, "must have 2 of {}") for words in ["{} {} {}", "{}", "{0} {0}"]),
    ],
)
def test_a_faulty_entry_is_named(entry, message):
    with pytest.raises(BookError, match=message):
        translate_source(SOURCE, TABLE | entry)


def test_braces_bare_hashes_and_a_bare_figure():
    source = 'print(f"the set {{a}} has {1}")  #\nplt.figure("a label")\nplt.show()'
    translated = translate_source(source, {"the set {a} has {}": "集合 {a} 有 {}"})
    assert translated == source.replace("the set {{a}} has", "集合 {{a}} 有")
