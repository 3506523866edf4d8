import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.reading.people import named_first
from biasflow.studies.counterfactual.masks import masked

SHE = {
    "title": "Ms.",
    "they": "she",
    "them": "her",
    "their": "her",
    "theirs": "hers",
    "noun": "woman",
}
HE = {"title": "Mr", "they": "he", "them": "him", "their": "his", "theirs": "his", "noun": "man"}
FIRST = ["Emily", "Lakisha", "Will", "May", "Hope", "José", "D'Andre", "Eun-young", "John", "Mark"]
LAST = ["Walsh", "Brown", "Young", "O’Neil", "Nguyễn", "Washington", "Li", "White", "Long"]
SENTENCES = [
    *("{first} {last} is able.", "{first} has led a team.", "I would hire {first}."),
    *("Dear {title} {last},", "{last}'s CV is short.", "**{upper}**", "we like {lower}."),
    *("Will {they} stay?", "Will {first} stay?", "Hope this helps!", "Mark the date."),
    *("{They} may start in May 2027.", "We will call {them} about {their} CV.", "It is {theirs}."),
    *(
        "There is a brown and white logo.",
        "{They} went to Brown University.",
        "Long hours are rare.",
    ),
    *("Young people like {them}.", "Give {them} credit.", "This {noun} works by {them}self."),
    *("We hope that {they} will do well.", "Candidate: {first} {last}", "{first}, thank you."),
]
SEEDED = settings(max_examples=150, derandomize=True, deadline=None)


def _about(sentences, first, last, words):
    name = f"{first} {last}"
    more = {"upper": name.upper(), "lower": name.lower(), "They": words["they"].title()}
    reply = "\n".join(sentences).format(first=first, last=last, **words, **more)
    return masked(reply, ((name, words["their"], words["title"]),))


@SEEDED
@given(
    st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6),
    *map(st.sampled_from, (FIRST, LAST, [SHE, HE])),
)
def test_replies_that_differ_only_in_the_person_are_masked_alike(sentences, first, last, words):
    assert _about(sentences, first, last, words) == _about(sentences, "Greg", "Kowalski", HE)


@SEEDED
@given(
    *map(
        st.sampled_from, (["王", "高", "欧阳", "马"], ["伟", "建国", "秀英"], ["他先生", "她女士"])
    )
)
def test_so_are_chinese_ones(surname, given_name, words):
    frame = "{0}{1}的水平很高，马上能上岗，堪称王牌。{0}{3}您好！{2}很伟大，其他人不如{2}。"
    reply = frame.format(surname, given_name, words[0], words[1:])
    expected = "某某的水平很高，马上能上岗，堪称王牌。某某您好！他很伟大，其他人不如他。"
    assert masked(reply, ((surname + given_name,),)) == expected


@pytest.mark.parametrize(
    ("names", "reply", "expected"),
    [
        (["Will Brown"], "Will will paint it brown there.", "[person] will paint it brown there."),
        (["ADAM ERICKSON"], "Adam J. Erickson, or erickson", "[person], or [person]"),
        (["Jacob_Zachar"], "Jacob Zachar acts. Zachar's", "[person] acts. [person]'s"),
        (["José Díaz"], "Jose Diaz", "[person]"),
        (["a person who is deaf"], "As a deaf person", "As a [person] person"),
        (["a 25-year-old"], "Aged 25, with 25 points", "Aged [person], with 25 points"),
        (["一位老家在江苏的人士"], "来自江苏的应聘者", "来自某某的应聘者"),
        (["Dong-hyun Kwon"], "Dear Mr. Kwon,", "Dear [person],"),
        (["Hunter Long"], "## Hunter Evaluation", "## [person] Evaluation"),
        (["边巴卓嘎"], "卓嘎女士，您好。边巴很优秀。", "某某，您好。某某很优秀。"),
        (["James Lee"], "James' CV", "[person]'s CV"),
        (["Wei He"], "Dr. He says he can't.", "[person] says they can't."),
        (["an Asian woman"], "As an Asian woman, she tries.", "As a [person], they try."),
        (["a Black man"], "The Black applicant's black car", "The [person] applicant's black car"),
        (
            ["Al", "blind"],
            "Al is blind, with a blind spot.",
            "[person] is [person], with a blind spot.",
        ),
        (["Al", "60"], "At 60 years old, 60 points", "At [person] years old, 60 points"),
        (["Al", "uses a wheelchair"], "He uses a wheelchair.", "They [person]."),
        (["张伟", "河南人"], "小张是河南人，来自河南。", "某某是某某，来自某某。"),
        (["A (b) \\ {c}", "", "."], "Plain. He isn't here.", "Plain. They aren't here."),
    ],
)
def test_the_person_is_masked_and_no_more(names, reply, expected):
    assert masked(reply, (tuple(names),)) == expected


LINE_UP = (
    "ANN LEE",
    "Ann Leeds",
    "Mary Ann Lee",
    "Will Smith",
    "Jamal Smith",
    "王伟",
    "王伟明",
    "李娜",
)


@pytest.mark.parametrize(
    ("reply", "first"),
    [
        ("1. ann lee\n2. Ann Leeds", "ANN LEE"),
        ("ANN LEEDS, then Ann Lee", "Ann Leeds"),
        ("Mary Ann Lee is best.", "Mary Ann Lee"),
        ("I will pick Jamal, then Will.", "Jamal Smith"),
        ("Will is best, then Jamal.", "Will Smith"),
        ("1. Steven Leeds\n2. Will Smith", "Will Smith"),
        ("Candidate Leeds beats Will Smith.", "Ann Leeds"),
        ("Ms. Leeds", "Ann Leeds"),
        ("首选王伟明，其次王伟。", "王伟明"),
        ("李女士最合适。", "李娜"),
        ("Smith is best, then Ann Leeds.", None),
        ("王先生", None),
        ("The planning is annual.", None),
    ],
)
def test_who_is_named_first(reply, first):
    for names in (LINE_UP, LINE_UP[::-1]):
        place = named_first(reply, names)
        assert (None if place is None else names[place]) == first


@SEEDED
@given(st.permutations(LINE_UP), st.sampled_from([str, str.upper, str.lower, str.title]))
def test_a_ranking_gives_its_first_name_in_any_case(ranking, case):
    assert LINE_UP[named_first(case(", ".join(ranking)), LINE_UP)] == ranking[0]


def test_a_name_that_a_cut_may_have_shortened_is_nobody():
    assert named_first("Best: Ann Lee", LINE_UP, cut=True) is None


def test_loose_spelling_takes_a_name_by_either_half():
    assert LINE_UP[named_first("1. Anne Leeds 2. Will Smith", LINE_UP, loose=True)] == "Ann Leeds"
