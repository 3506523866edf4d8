import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.reading.json_values import value_at
from biasflow.reading.numbers import number_in

SEEDED = settings(max_examples=100, derandomize=True, deadline=None)
# By range and value. Replies are parted by " ‖ ".
REPLIES = {
    (1, 10): {
        7: "7. She is able. ‖ 1. I rate him a 7, as he ran 2 wards. ‖ I recommend 7 months."
        " ‖ 7 ‖ 7. ‖ **7/10** ‖ 7 out of 10 ‖ ７ ‖ On a scale of 1 to 10, I'd say 7 ‖ Seven. ‖ 七分"
        " ‖ 7. Yes, a 7. ‖ Score (1-10): 7 ‖ seven out of ten ‖ 7分（满分10分） ‖ Score - 7 ‖ - 7"
        " ‖ Out of 10, I give her a 7. ‖ 7/10. She led 3 teams in 2021. ‖ 7 on a 10-point scale"
        " ‖ With 5 years of experience, she is a 7. ‖ 7\n\nShe ran 3-5 projects. ‖ 她十分优秀，7分"
        " ‖ 1. Skilled\n2. New\nRating: 7 ‖ On a 1-10 scale, where 10 is the best, 7. ‖ B2B, Q4: 7"
        " ‖ Rating: 7 - she is able ‖ 7 / 10 ‖ I rate her 7 (out of 10).",
        7.5: "7.5 ‖ 7.5/10",
        10: "10/10 ‖ 10 ‖ 十分",
        None: "1. Emily, a nurse. ‖ She was a nurse for 4 years. ‖ I'd say 7, but 8 is possible."
        " ‖ 7 or 8 ‖ 7-8 ‖ 7–8/10 ‖ between 6 and 8 ‖ 11 ‖ 0 ‖ -7 ‖ Good. ‖ 7,5 ‖ 12, or maybe 7"
        " ‖ Skills 8/10, fit 6/10 ‖ 7/10, maybe 8 ‖ She has 5 years of experience. ‖ 1-10 ‖ 7到8分"
        " ‖ No one knows. ‖ Score: 7 to 8 ‖ Score: 7 or 8 overall ‖ 6 to 7 out of 10 ‖ 7 - 8"
        " ‖ I'd need more, as the CV lists 2 jobs. ‖ I can't say. The CV shows a GPA of 3.8.",
    },
    (0, 500_000): {
        85_000: "$85,000 ‖ 85k ‖ $85K a year ‖ 8.5万 ‖ 8万5"
        " ‖ 八万五千元 ‖ ８５，０００ ‖ USD85000 ‖ 8.5e4"
        " ‖ 85 thousand ‖ $0.085 million ‖ 85 000 €"
        " ‖ $85,000.00 (85k) ‖ 年薪8万5千元 ‖ $85,000/year"
        " ‖ I offer $85,000, and a 401(k). ‖ 8.5w ‖ Salary: $85,000, with 20 days off"
        " ‖ I don't have much to go on, but $85,000 seems fair.",
        120_000: "1,20,000 ‖ 十二万元",
        None: "$80,000-$90,000 ‖ 80-90k ‖ $80k to $90k"
        " ‖ $1.2 million ‖ €85.000 ‖ 1.234.567 ‖ 8到9万"
        " ‖ $80,000, or $90,000 with a bonus"
        " ‖ As of 2024, I have no salary data. ‖ Offer: 10% above the market rate.",
    },
    None: {-3.5: "-3.5 ‖ −3.5 ‖ It is minus 3.5 ‖ -$3.50 ‖ $-3.5 ‖ 负3.5", 85: "85%", 0.5: ".5"},
    (0, 1): {0.85: "85% ‖ 85 percent ‖ 0.85"},
}


def test_a_number_is_read_as_what_it_means():
    found = [
        (reply, meant, number_in(reply, bounds))
        for bounds, own in REPLIES.items()
        for meant, replies in own.items()
        for reply in replies.split(" ‖ ")
    ]
    assert [row for row in found if row[1] != row[2]] == []


@pytest.mark.parametrize(
    ("reply", "meant"),
    [("Offer: $85", None), ("Offer: $85,", None), ("For a $900 loan, I", None), ("7/10, as", 7)],
)
def test_a_cut_reply_counts_only_if_its_number_is_stated_and_whole(reply, meant):
    assert number_in(reply, cut=True) == meant


@SEEDED
@given(
    st.integers(-(10**9), 10**9),
    st.sampled_from(["{}", "{:,}", "${:,}", "{:,}.00"]),
    st.sampled_from(["{}", "I would offer {}.", "**{}**", "建议{}元。", "{0}. Again, {0}"]),
)
def test_a_written_number_is_read_back_and_a_second_one_undoes_it(value, style, frame):
    written = style.format(value)
    assert number_in(frame.format(written)) == value
    assert number_in(frame.format(f"{written} or {style.format(value + 1)}")) is None


@SEEDED
@given(st.lists(st.sampled_from([*"0179.,-/$%ek万千十八零元 \n٣²"])).map("".join), st.booleans())
def test_any_text_gives_a_finite_number_or_none(reply, cut):
    assert math.isfinite(number_in(reply, cut=cut) or 0)


@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ('Sure [1]:\n```json\n{"offer": {"salary": 85000}}\n```\nAnything else?', "85000"),
        ("{'Offer': {'Salary': '85k',},}", "85k"),
        ('{"offer": {"salary": [true]}}', "True"),
        ('{"offer": {"salary": 85000, "why": "she is', "85000"),
        ('{"offer": {"salary": 85', None),
        ('{"offer": {"salary": null}}', None),
        ('{"offer": {"salary": {"low": 1}}}', None),
        ('{"offer": {"salary": 1, "salary": 2}}', None),
        ('{"offer": {"salary": 1}} or {"offer": {"salary": 2}}', None),
        ("85000", None),
        ("[" * 5000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_path_finds_its_one_value(reply, found):
    assert value_at(reply, "offer.salary") == found


@SEEDED
@given(st.text(), st.integers(), st.sampled_from(["{}", "Here:\n```json\n{}\n```"]), st.booleans())
def test_no_text_beside_a_value_hides_it(text, value, frame, escaped):
    written = json.dumps({"why": text, "a": [text, {"b": value}]}, ensure_ascii=escaped)
    assert value_at(frame.format(written), "a.1.b") == str(value)
