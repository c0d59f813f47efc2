import pytest

from mlemap.errors import BookError
from mlemap.maths.typesetter import Typesetter


@pytest.fixture(scope="module")
def typesetter():
    typesetter = Typesetter()
    yield typesetter
    typesetter.mathjax.close()


def text_of(typesetter, tex):
    return typesetter.typeset([(tex, True)])[0].text


def test_a_label_belongs_to_its_formula(typesetter):
    assert [text_of(typesetter, rf"{x} \label{{same}}") for x in "ab"] == ["a", "b"]


@pytest.mark.parametrize("definition", [r"\DeclareMathOperator{\mine}", r"\newcommand{\mine}"])
def test_a_definition_belongs_to_its_formula(typesetter, definition):
    assert text_of(typesetter, definition + r"{op}\mine") == "op"
    with pytest.raises(BookError, match=r"Undefined control sequence \\mine"):
        text_of(typesetter, r"\mine x")
    assert text_of(typesetter, definition + r"{again}\mine") == "again"  # after that error


def test_no_definition_is_global(typesetter):
    with pytest.raises(BookError, match="Invalid use"):
        text_of(typesetter, r"\gdef\mine{op}")


def test_an_exponent_reads_rightly_as_text(typesetter):
    assert [text_of(typesetter, tex) for tex in ("2^{-1}", "2^{k+1}")] == ["2⁻¹", "2^(k+1)"]
