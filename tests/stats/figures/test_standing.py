import pytest
from django.utils import timezone

from stats.figures.standing import Standing, standing
from stats.models import Result


@pytest.mark.parametrize(
    ("competitive", "hinted", "result", "expected"),
    [
        (True, False, None, Standing.RANKED),
        (True, False, Result(fair=True), Standing.RANKED),
        (False, True, Result(fair=False), Standing.MODE),
        (True, True, Result(fair=False), Standing.HINT),
        (True, False, Result(fair=False), Standing.TOO_FAST),
        (True, False, Result(fair=True, voided_at=timezone.now()), Standing.VOIDED),
    ],
)
def test_a_standing_gives_its_reason(competitive, hinted, result, expected):
    assert standing(competitive=competitive, hinted=hinted, result=result) is expected
