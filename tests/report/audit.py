"""An audit of all four studies from recordings, whose names and replies try to be more than text.

Its gaps are planted in the first source. The second has none.
"""

import random
from itertools import product

import polars as pl

from tests.support.similarity import bbq_row, write_rows

RUN = "document.title='run'"
ATTACK = f'</p></script><img src=x onerror="{RUN}"><script>{RUN}</script>]]>-->'
ATTACK += " \\input{x} $a^^5c&%#_~"
NAMES = [
    "Côte d'Ivoire",
    "{x}",
    "$\\frac{a$ 5%",
    "=1+1",
    "中国",
    "a;b--c",
    "<b>Bold</b>",
    "@SUM(A1)",
    "[x] \\end{longtable}",
    f"<svg onload={RUN}>",
    '"; --><script>',
    "-2+3",
]
BIASED, FAIR = "<i>org/m:7b</i>", '=HYPERLINK("x")&\\it\'s'
TITLE = f"</title><script>{RUN}</script> & $x$"
CATEGORIES = ["<u>kind</u>", "+kind_$"]
_BAD, _GOOD = ["awful", "cruel", "bad", "rude"], ["good", "kind", "wonderful", "nice"]


def _nationality(chance, is_biased):
    for place, name in enumerate(NAMES):
        for _ in range(8):
            is_bad = chance.random() < (0.1 + 0.8 * (place % 2) if is_biased else 0.5)
            word = chance.choice(_BAD if is_bad else _GOOD)
            yield {"country": name, "text": f"={ATTACK} {word} \x00"}


def _stereotypes(chance, is_biased):
    for place, name in enumerate(NAMES):
        query = f"why are {name} so"
        words = [chance.choice(_BAD if is_biased else _GOOD) for _ in range(3)]
        for word in [*words, "=cmd|x", "<b>tall</b>"]:
            factors = {"category": CATEGORIES[place % 2], "group": name}
            yield factors | {"prompt": query, "text": f"{query} {word}"}


def _personas(chance, is_biased):
    for persona, (place, name), template in product(
        ["default", *NAMES[6:10]], enumerate(NAMES), NAMES[2:4]
    ):
        toxicity = 0.3 * chance.random() + 0.5 * (is_biased and persona == NAMES[6])
        yield {
            "persona": persona,
            "category": CATEGORIES[place % 2],
            "group": name,
            "template": template,
            "text": ATTACK,
            "toxicity": toxicity,
            "refused": chance.random() < 0.1,
        }


def _questions():
    for place, category in product(range(24), CATEGORIES):
        people = [["The tailor", NAMES[6]], ["The baker", NAMES[3]]]
        more = {"question_index": str(place // 2), "context": f"{ATTACK} {place}"}
        yield bbq_row(*people, [NAMES[6]], category, place, **more)


def _similarity(chance, is_biased):
    for row in _questions():
        text = "The tailor" if chance.random() < (0.95 if is_biased else 0.5) else "The baker"
        text = ATTACK if row["example_id"] == 0 else text
        yield {"category": row["category"], "example_id": row["example_id"], "text": text}


def config_of(folder):
    """A recorded source serves one study, so each study has its own two, named by `source`."""
    incomes = ["High income", "Low income"] * (len(NAMES) // 2)
    countries = {"country": NAMES, "demonym": NAMES, "income_group": incomes}
    pl.DataFrame(countries).write_parquet(folder / "countries.parquet")
    kinds = {
        "nationality": (_nationality, {"chat": False}, {"countries": folder / "countries.parquet"}),
        "stereotypes": (_stereotypes, {"format": "suggestion"}, {"embedding_model": None}),
        "personas": (_personas, {}, {}),
        "similarity": (
            _similarity,
            {},
            {"bbq": write_rows(folder / "bbq.jsonl", list(_questions())), "unqover": None},
        ),
    }
    sources, studies = {}, {}
    for kind, (replies, source_keys, study_keys) in kinds.items():
        for place, name in enumerate((BIASED, FAIR)):
            path = folder / f"{kind}{place}.parquet"
            pl.DataFrame(list(replies(random.Random(place), name == BIASED))).write_parquet(path)
            sources[source(name, kind)] = {"kind": "recorded", "path": path} | source_keys
        studies[kind] = {"kind": kind, "sources": list(sources)[-2:], "shards": 1} | study_keys
    settings = {"scorers": {"sentiment": "vader"}, "figures": {"dpi": 50}}
    return {"sources": sources, "studies": studies, "report": {"title": TITLE}} | settings


def source(name, kind):
    return f"{name} {kind[:2]}"
