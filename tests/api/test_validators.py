"""DRF's ways to check input all work on an `Input`."""

import pytest
from django.core.exceptions import ValidationError
from rest_framework import serializers

from api.inputs import Input, validated
from core.refusals import Invalid


def ordered(values):
    if values["low"] > values["high"]:
        raise ValidationError("Out of order.")


class Span(Input):
    low = serializers.IntegerField()
    high = serializers.IntegerField()

    class Meta:
        validators = [ordered]

    def validate_low(self, value):
        if value == 13:
            raise ValidationError("Unlucky.")
        return abs(value)


def test_a_fields_method_may_change_its_value():
    assert validated({"low": -1, "high": 2}, Span) == {"low": 1, "high": 2}


@pytest.mark.parametrize(("low", "error"), [(13, ("low", "Unlucky.")), (30, ("", "Out of order."))])
def test_methods_and_validators_refuse(low, error):
    with pytest.raises(Invalid) as refused:
        validated({"low": low, "high": 20}, Span)
    assert refused.value.errors == (error,)
