"""The long sweep. Run it in tests/: uv run python -m sweeps 2000 [RECIPE ...]"""

import sys

from sweeps import CASES, sweep

FIRST_SEED = 1000  # past those that the tests use


def main(cases, *recipes):
    any_wrong = False
    for recipe in recipes or CASES:
        outcomes = sweep(recipe, range(FIRST_SEED, FIRST_SEED + int(cases)))
        counts = {kind: len(outcomes[kind]) for kind in ("right", "refused", "wrong")}
        print(recipe, counts, flush=True)
        for kind in ("refused", "wrong"):
            for seed, reason in outcomes[kind].items():
                print(f"  {kind}, seed {seed}: {reason}")
        any_wrong |= bool(outcomes["wrong"])
    return any_wrong


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
