"""Rewrites the solver's weights: `python -m benchmarks.solver.fit`.

It reads no clock and none of the old weights, and its seeds are not the benchmark's.
"""

import json

from addiction.engine import CLASSIC, MONTANA, Variant
from addiction.solver.kernels.compiling import Array
from addiction.solver.kernels.fitted import fitted, weights_file
from benchmarks.solver.fit_promise import fit_promise
from benchmarks.solver.fit_redeal import fit_redeal


def main() -> None:
    for variant in (CLASSIC, MONTANA):
        save("promise", variant, fit_promise(variant))
        for redeals_left, weights in enumerate(fit_redeal(variant), 1):
            save(f"redeal-{redeals_left}", variant, weights)


def save(model: str, variant: Variant, weights: Array) -> None:
    rounded = [round(float(weight), 3) for weight in weights]
    weights_file(model, variant.locked_runs).write_text(json.dumps(rounded) + "\n")
    fitted.cache_clear()


if __name__ == "__main__":
    main()
