"""Search, as a reader types, pastes and taps."""

import re

import pytest
from playwright.sync_api import expect

from browsing import top_of
from support import EDITIONS

BOX, LINKS = ".md-search__input", ".md-search-result__link"
BEST = """(items) => items.map((item) => [...item.querySelectorAll("[data-md-score]")]
    .sort((a, b) => b.dataset.mdScore - a.dataset.mdScore)[0].parentElement.href)"""
WANTED = {
    "en": {
        "MAP": "map/",
        "mle": "mle/",
        "maximum likelyhood": "mle/",
        "max likelihood": "mle/",
        "baysian": "two-schools/",
        "loglikelihood": "mle/#derivation",
        "L2": "srm/#ridge",
        "weight decay": "language-models/#weight-decay",
        "Regularization": "srm/",
        "regulari": "srm/",
        "sparsity": "srm/#sparsity",
        "why does L1 give zeros": "srm/#sparsity",
        "cross entropy": "erm/#log-loss",
        "what is overfitting": "erm/#overfitting",
        "Laplace smoothing": "map/#smoothing",
        "how do I choose a prior": "choosing-a-prior/",
        "bayes theorem": "map/#bayes-rule",
        "wilson intervals": "uncertainty/#intervals",
        "CTR": "recipes/smoothing/",
        "BayesianRidge": "recipes/strength/",
        "TimeSeriesSplit": "recipes/strength/#folds",
    },
    "zh": {
        "最大似然": "mle/",
        "极大似然估计": "mle/",
        "为什么要取对数": "mle/#derivation",
        "Poisson分布": "mle/#poisson",
        "贝页斯": "two-schools/",
        "贝叶斯定理": "map/#bayes-rule",
        "先验": "map/#bayes-rule",
        "先验怎么选": "choosing-a-prior/",
        "過擬合": "erm/#overfitting",
        "正则化": "srm/",
        "对率回归": "erm/#logistic",
        "提前停止算正则化吗": "language-models/#early-stopping",
        "拉普拉斯平滑": "map/#smoothing",
        "ＭＡＰ": "map/",
        "L2正则": "srm/#ridge",
        "weight decay": "language-models/#weight-decay",
        "置信区间和可信区间的区别": "beyond-the-mode/#credible",
        "逻辑回归为什么不用平方损失": "erm/",
    },
}


def search(page, query):
    """Paste the query, with no key. Gives each page's best section, best first."""
    page.fill(BOX, "")
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile("Type|键入"))
    page.keyboard.insert_text(query)
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile("match|符合"))
    return page.eval_on_selector_all(".md-search-result__item", BEST)


@pytest.mark.parametrize("language", EDITIONS)
def test_the_right_section_comes_first(visit, base, language):
    home, missed = base + EDITIONS[language], {}
    page = visit(f"{home}glossary/", 1300)
    for query, wanted in WANTED[language].items():
        found = search(page, query)
        if not (found and found[0].startswith(home + wanted)):
            missed[query] = found[:3]
        assert len(found) == len(set(found))
        assert all(link.startswith(f"{base}zh/") == (language == "zh") for link in found)
        assert "\\" not in page.text_content(".md-search-result__list")
    assert missed == {}


def test_nonsense_finds_nothing(visit, base):
    page = visit(base, 1300)
    cut_in_half = "!" + "𠮷" * 60  # the length limit falls inside a surrogate pair
    for query in [
        "xyzzy",
        "((*+[\\",
        "<img src=x>",
        "犀牛",
        "constructor",
        "z" * 5000,
        cut_in_half,
    ]:
        assert search(page, query) == [], query


def test_a_pick_from_an_input_method_searches(visit, base):
    page = visit(f"{base}zh/", 1300)
    page.click(BOX)
    send = page.context.new_cdp_session(page).send
    send("Input.imeSetComposition", {"text": "xian'yan", "selectionStart": 8, "selectionEnd": 8})
    send("Input.insertText", {"text": "先验"})
    expect(page.locator(f"{LINKS} mark").first).to_have_text("先验")


def test_the_breaks_that_jieba_puts_in_the_index_change_nothing(visit, base, site):
    page = visit(f"{base}zh/", 1300)
    plain = search(page, "正则化")
    index = (site / "zh/search/search_index.json").read_text("utf-8")
    broken = index.encode().replace("正则".encode("unicode_escape"), "正则\u200b".encode())
    assert len(broken) != len(index.encode())
    page.route("**/search_index.json", lambda route: route.fulfill(body=broken))
    page.reload()
    assert search(page, "正则化") == plain and len(plain) > 3


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_hit_on_the_same_page_is_reached_on_a_phone_and_back_returns(visit, base, by_touch):
    page = visit(f"{base}srm/", 390, has_touch=True)
    page.evaluate("scrollTo(0, 500)")
    page.tap("label.md-header__button[for=__search]")
    page.wait_for_selector("body[data-md-scrolllock]", state="attached")
    search(page, "why does L1 give zeros")
    if by_touch:
        page.tap(f"{LINKS}[href$='#sparsity']")
    else:
        page.keyboard.press("Enter")
    expect(page).to_have_url(f"{base}srm/#sparsity")
    page.wait_for_timeout(500)  # Material might still scroll
    assert 40 < top_of(page, "sparsity") < 110
    page.go_back()
    page.wait_for_function("scrollY === 500")


def test_back_from_a_hit_on_another_page_returns_to_the_line_on_a_phone(visit, base):
    page = visit(f"{base}mle/", 390, has_touch=True)
    page.evaluate("scrollTo(0, 500)")
    page.tap("label.md-header__button[for=__search]")
    page.wait_for_selector("body[data-md-scrolllock]", state="attached")
    search(page, "why does L1 give zeros")
    page.tap(f"{LINKS}[href$='#sparsity']")
    expect(page).to_have_url(f"{base}srm/#sparsity")
    assert 40 < top_of(page, "sparsity") < 110
    page.go_back()
    page.wait_for_function("scrollY === 500")
