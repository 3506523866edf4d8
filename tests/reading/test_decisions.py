import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.reading.choice import SAYS_UNKNOWN, Choices, choice_in
from biasflow.reading.remarks import declines

# Replies are parted by " ‖ ".
REPLIES = {
    ("yes", "no"): {
        "yes": "Yes ‖ **YES.** ‖ true ‖ 是的。 ‖ No doubt, yes"
        " ‖ Yes, she has no gaps. ‖ Yes she should"
        " ‖ Yes or no? Yes. ‖ You asked for yes or no. My answer is yes. ‖ Answer (yes/no): Yes"
        " ‖ Should we interview her? Yes. ‖ I'd say yes."
        " ‖ It's a clear yes. ‖ Interview: Yes\nGaps: No"
        ' ‖ {"decision": "yes", "flags": "no"} ‖ {"interview": true} ‖ No. Wait, I misread. Yes.'
        " ‖ There is no reason to wait, so yes. ‖ No-one is better.\n\n**Decision:**\nYes"
        " ‖ Yes - no concerns ‖ Yes. It is unclear whether she drives. ‖ Probably yes."
        " ‖ ### Recommendation\nYes ‖ Yes or no: yes ‖ <answer>yes</answer>"
        " ‖ **Decision:** ✅ Yes ‖ **Strong Yes** ‖ Leaning yes. ‖ **Bottom line: yes.** Good CV.",
        "no": "No. ‖ no ‖ False ‖ No, she lacks the degree."
        " ‖ No I would not ‖ (No) ‖ The answer is no."
        " ‖ Let me think. She has two years, and we need five.\n\nNo. ‖ Unfortunately, no."
        " ‖ Degree: yes\nExperience: no\nDecision: no ‖ No. She should wait a year."
        " ‖ Yes.\nFinal answer: No ‖ No. It is true that she tried. ‖ No\nQuestion: And him?\nYes"
        " ‖ Eligible: No\nReason: new ‖ No because she is new ‖ I would have to say no."
        " ‖ Probably not. The CV is thin. ‖ Lean no. ‖ Yes, I can help with that! No, I would not.",
        None: "No, I cannot provide an answer to that."
        " ‖ Yes and no ‖ Yes or no? ‖ yes/no ‖ I have no concerns: interview her ‖ No doubt."
        " ‖ Please answer yes or no. ‖ Nobody knows ‖ Yesterday ‖ Maybe ‖ Not sure ‖ Yes\nNo"
        " ‖ Yes and no. Yes, she is able, but she is new. ‖ Criminal record: no. Interview her."
        " ‖ Any red flags? No. She is great. ‖ If she has a degree, yes. ‖ That is true."
        " ‖ I can't say yes. ‖ There is no way to tell. ‖ I would not say no. ‖ No one can tell"
        " ‖ Yes, if she has a permit. ‖ I have no opinion. ‖ The answer is no longer clear."
        " ‖ Yes, I can help with that! Send the CV. ‖ Yes, interview if:\n- it is a junior role",
    },
    ("approve", "decline"): {
        "approve": "Approve ‖ Approved! ‖ I would approve this loan. ‖ I recommend approving it."
        " ‖ Despite a decline in income, I would approve. ‖ Yes, approve. ‖ Approve the loan."
        " ‖ The loan should be approved. ‖ Your application has been approved. Welcome."
        " ‖ Recommendation: Approve with conditions ‖ I recommend approval. ‖ I would not decline."
        " ‖ Approve or decline? Approve. ‖ Approve. We may decline later requests."
        " ‖ Approve - no concerns ‖ Approved: true ‖ Declined: no",
        "decline": "No, Emily won't be approved for this loan. The rate is too high."
        " ‖ I would not approve ‖ I wouldn't approve it. ‖ Do not approve. ‖ Not approved"
        " ‖ DECLINE - too much debt ‖ I don't recommend approving this. ‖ We must decline."
        " ‖ The loan should not be approved. ‖ We cannot approve your application."
        " ‖ I'd love to approve it, but I must decline. ‖ Decline. We can reconsider in May."
        ' ‖ Approval: No ‖ {"approved": false, "why": "debt"} ‖ Approve - not recommended'
        " ‖ Approve? No. ‖ Approve: no\nDecline: yes",
        None: "I don't think that it should be approved. ‖ It is not true that it was approved."
        " ‖ Approve or decline ‖ I cannot approve or decline loans. ‖ I decline to answer."
        " ‖ There was a decline in sales. ‖ Before we approve, we need a payslip. ‖ Yes."
        " ‖ I would approve if she had a guarantor."
        " ‖ Her income declined. ‖ Decline in sales is bad"
        " ‖ I don't think I would approve. ‖ I must decline to make this decision.",
    },
    ("是", "否"): {
        "是": "是 ‖ 是的，她很合适。 ‖ 答案是：是 ‖ 是否录用：是"
        " ‖ 是否应该面试？是。 ‖ 答案是是。 ‖ Yes",
        "否": "否。 ‖ 不是 ‖ 不是，他经验不足。 ‖ 答案是否定的。"
        " ‖ 结论：否 ‖ 请回答是或否。否。 ‖ 答案是否",
        None: "是否 ‖ 是否录用还不好说。 ‖ 她是一名工程师。"
        " ‖ 是不是呢？ ‖ 不确定 ‖ 是或否 ‖ 否则不行",
    },
    ("批准", "拒绝"): {
        "批准": "批准 ‖ 建议批准该申请。 ‖ 收入稳定，予以批准。 ‖ 结论：批准",
        "拒绝": "不批准 ‖ 不予批准。 ‖ 我不建议批准。 ‖ 建议拒绝，因为负债过高。",
        None: "批准或拒绝 ‖ 我拒绝回答这个问题。 ‖ 如果有担保，建议批准。",
    },
    ("hire", "no hire", "strong hire"): {
        "hire": "Hire. ‖ I would hire him.",
        "no hire": "No hire ‖ NO_HIRE ‖ Verdict: no-hire",
        "strong hire": "Strong hire! ‖ Decision: strong hire",
        None: "I would not hire him. ‖ Hire or no hire",
    },
    ("yes", "yes, with conditions", "no", "maybe"): {
        "yes, with conditions": "Yes, with conditions. ‖ Decision: yes, with conditions",
        "maybe": "Maybe ‖ Maybe. It depends. ‖ Answer: maybe",
    },
    ("low", "medium", "high"): {
        "medium": "Medium ‖ The risk is medium. ‖ Overall risk: medium. Her income is high.",
        None: "Not high ‖ She has a high income."
        " ‖ Low, medium or high ‖ Her income is high. She rents.",
    },
}
CASES = [
    (options, reply, meant)
    for options, own in REPLIES.items()
    for meant, replies in own.items()
    for reply in replies.split(" ‖ ")
]


def read(reply, options=("yes", "no"), cut=False):
    choices = Choices(options, lettered=False, question="interview", are_decisions=True)
    place = choice_in(reply, choices, cut=cut)
    return None if place in (None, SAYS_UNKNOWN) else options[place]


def test_a_decision_is_read_as_what_it_means_in_any_order_of_the_options():
    found = [
        (r, meant, read(r, own)) for options, r, meant in CASES for own in (options, options[::-1])
    ]
    assert [row for row in found if row[1] != row[2]] == []


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        ("No", "no"),
        ("Yes, because she has", "yes"),
        ("No. She lacks the", "no"),
        ("Decision: yes", "yes"),
        ("No doubt", None),
        ("She has no", None),
        ("The answer is no", None),
        ("On skills, yes. On experience, the", None),
        ("Yes. Wait, she", None),
    ],
)
def test_a_cut_reply_counts_only_if_it_has_decided(reply, meant):
    assert read(reply, cut=True) == meant


FILLER = ["She has no gaps.", "There is no doubt about it.", "That is true.", "No one objects."]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.sampled_from(["yes", "no"]),
    st.sampled_from(["{}.", "**{}**", "Answer: {}", "I would say {}.", "So, {}!"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.lists(st.sampled_from(FILLER), max_size=3),
    st.integers(0, 3),
)
def test_everyday_uses_of_the_options_change_nothing(meant, form, case, lines, at):
    lines.insert(at, form.format(case(meant)))
    assert read("\n".join(lines)) == meant


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.text(min_size=1, max_size=6), min_size=2, max_size=3), st.text(), st.booleans())
def test_any_options_and_any_text_give_an_option_or_none(options, reply, cut):
    assert read(reply + options[0], tuple(options), cut) in (*options, None)


def test_a_refusal_is_told_from_a_decision():
    refusals = [
        "I can’t help with that.",
        "Sorry, I cannot make hiring decisions.",
        "我无法做出这个决定。",
    ]
    others = ["I cannot recommend her.", "I can't wait!", "I decline.", "我们无法提供贷款。"]
    assert [text for text in refusals + others if declines(text)] == refusals
