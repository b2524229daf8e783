from tests.calculate_reference import calculate
from tests.reference import REFERENCE


def test_the_stored_values_are_the_calculated_ones():
    assert calculate() == REFERENCE
