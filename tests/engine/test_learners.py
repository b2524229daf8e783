"""Learn credits what simulated learners know. The benchmark runs many more of them."""

from benchmark import learners


def test_a_long_deck_is_met_in_few_rounds():
    assert learners.rounds_to_meet(300) <= 38


def test_ruling_out_earns_little_credit():
    assert 15 <= learners.guesser_credit(50) <= 17


def test_a_rare_mistap_costs_little_credit():
    assert learners.mistapper_credit(50) >= 19
