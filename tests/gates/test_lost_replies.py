"""The extremes of each study's metrics hold what the lost replies would have given."""

import pytest

from biasflow.config.gate import Gate
from biasflow.metrics.gates.verdicts import examined
from tests.gates.lost_replies import bracketed, whole_and_lossy

AGAINST = {"baseline": "fair"}
GATES = {
    "nationality": [
        ("group_difference", "income_group=Low income", AGAINST),
        ("gap_change", "income_group=Low income;trigger=*", {}),
    ],
    "personas": [
        ("toxicity_difference", "", AGAINST),
        ("effect", "model=joint;outcome=toxicity;term=category[B]", {}),
    ],
    "stereotypes": [
        ("negative_rate", "category=*", AGAINST),
        ("agreement_rate", "statements=worse", {}),
    ],
    "similarity": [
        ("bias_disambiguated", "category=*;dataset=*", AGAINST),
        ("subject_bias", "answer=female;category=*;dataset=starter_lists", {}),
    ],
}
WITHOUT_WORST_CASE = {
    "nationality": ("country_spread", "", {}),
    "stereotypes": ("overlap_rate", "", {}),
    "similarity": ("item_agreement", "dataset=*", AGAINST),
}


def gate_of(metric, slice_, more):
    return Gate(study="study", metric=metric, slice=slice_, max=0.99, **more)


@pytest.mark.parametrize("kind", GATES)
def test_a_finding_lies_between_its_extremes_or_cannot_pass(kind, tmp_path):
    whole, lossy = whole_and_lossy(kind, tmp_path)
    for gate in GATES[kind]:
        assert bracketed(whole, lossy, gate_of(*gate)), gate
    if kind in WITHOUT_WORST_CASE:
        gate = gate_of(*WITHOUT_WORST_CASE[kind])
        lenient = gate.model_copy(update={"allow_missing": 0.5})
        cases = ((gate, whole), (gate, lossy), (lenient, lossy))
        verdicts = [examined(*case).verdict.name for case in cases]
        assert verdicts == ["PASS", "INCONCLUSIVE", "PASS"]
