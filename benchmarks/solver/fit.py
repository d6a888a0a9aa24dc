"""Rewrites the solver's weights: `python -m benchmarks.solver.fit`.

It reads no clock and none of the old weights, and its seeds are not the benchmark's.
"""

import json

from addiction.engine import CLASSIC, MONTANA
from addiction.solver.kernels.fitted import fitted, weights_file
from benchmarks.solver.fit_promise import fit_promise
from benchmarks.solver.fit_redeal import fit_redeal


def main() -> None:
    for variant in (CLASSIC, MONTANA):
        for model, fit in (("promise", fit_promise), ("redeal", fit_redeal)):
            weights = [round(float(weight), 3) for weight in fit(variant)]
            weights_file(model, variant.locked_runs).write_text(json.dumps(weights) + "\n")
            fitted.cache_clear()


if __name__ == "__main__":
    main()
