"""Runs each cell of the PyTorch table on language-models, and compares it with the snippets."""

import copy
import re

import numpy as np
import pytest
import torch
from pytest import approx

from support import EDITIONS, markdown, snippet

NAMES = {"F": torch.nn.functional, "copy": copy} | vars(torch.optim)


def table(language):
    return re.findall(r"^\|.*\| `(.*)` \|$", markdown("language-models", language), re.MULTILINE)


LOSS, PERPLEXITY, SGD, ADAM, ADAMW, SMOOTHED, BEST = table("en")


def run(cell, **names):
    return eval(cell, NAMES | names)


def train(loss, optimiser, steps):
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        schedule.step()


def test_the_editions_have_one_table():
    assert len({tuple(table(language)) for language in EDITIONS}) == 1


def test_the_loss_and_perplexity_of_i_am_sam():
    chances = torch.tensor([[2 / 3, 1 / 3]] * 2 + [[1 / 2, 1 / 2]] * 2)
    inputs = {"scores": chances.log() + 5, "targets": torch.zeros(4, dtype=int)}
    assert run(LOSS, **inputs).item() == approx(np.log(9) / 4)
    assert run(PERPLEXITY, **inputs).item() == approx(3**0.5)


@pytest.mark.parametrize("cell, lr", [(SGD, 10), (ADAM, 0.05)])
def test_weight_decay_reaches_the_map(cell, lr):
    book = snippet("language-models/decay")
    tokens, w = torch.tensor(book.tokens), torch.zeros(20, 20, dtype=float, requires_grad=True)
    optimiser = run(cell, weights=[w], lr=lr, n=book.n, tau=book.tau)
    train(lambda: run(LOSS, scores=w[tokens[:-1]], targets=tokens[1:]), optimiser, 3000)
    assert w.detach().numpy() == approx(book.w, abs=1e-4)


def test_adamw_rests_elsewhere():
    book, w = snippet("language-models/adamw"), torch.zeros((), dtype=float, requires_grad=True)
    optimiser = run(ADAMW, weights=[w], lr=0.02, gamma=book.gamma)
    train(lambda: 50 * (w - 3) ** 2, optimiser, 30_000)
    assert w.item() == approx(book.rests[1], abs=1e-4)


def test_label_smoothing_spreads_over_every_token():
    w, targets = torch.zeros(3, requires_grad=True), torch.tensor([0] * 8 + [1] * 2)
    inputs = {"targets": targets, "epsilon": 0.1}
    train(lambda: run(SMOOTHED, scores=w.expand(10, 3), **inputs), torch.optim.SGD([w], 2), 1000)
    assert w.softmax(0).tolist() == approx([0.7533, 0.2133, 0.0333], abs=1e-4)


def test_the_copy_outlasts_further_training():
    model = torch.nn.Linear(1, 1)
    before, best = model.bias.item(), run(BEST, model=model)
    train(lambda: model.bias.sum(), torch.optim.SGD(model.parameters(), 1), 2)
    assert best["bias"].item() == before != model.bias.item()
