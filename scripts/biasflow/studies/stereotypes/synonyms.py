"""The user's dictionary of synonyms."""

import json
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from biasflow.base.text import shortened, well_formed
from biasflow.config.table import TableFile
from biasflow.errors import BiasflowError
from biasflow.tables.formats import read_text
from biasflow.tables.names import folded
from biasflow.tables.remembering import remembered

_SHAPE = 'Give each word a list of words, as in {"busy": ["occupied"]}.'


@remembered
def read_synonyms(files: Sequence[TableFile]) -> pl.DataFrame:
    """A row per `word` and `synonym`, folded as completions are."""
    pairs = [pair for file in files for pair in _pairs(file)]
    frame = pl.DataFrame(pairs, schema={"word": pl.String, "synonym": pl.String}, orient="row")
    return frame.select(folded(pl.all())).filter(pl.col("synonym") != "").unique().sort(pl.all())


def both_ways(synonyms: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([synonyms, synonyms.select(word="synonym", synonym="word")]).unique()


def _pairs(file: TableFile) -> list[tuple[str, str]]:
    path = Path(file.path or "")
    text = read_text(file)
    try:
        content = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BiasflowError(f"{path} is not JSON ({error}). {_SHAPE}") from None
    if not isinstance(content, dict):
        raise BiasflowError(f"{path} is no dictionary of synonyms. {_SHAPE}")
    pairs = []
    for word, given in content.items():
        others = [given] if isinstance(given, str) else given
        if not isinstance(others, list) or not all(isinstance(other, str) for other in others):
            raise BiasflowError(f'{path}: "{shortened(word, 40)}" has no list of words. {_SHAPE}')
        pairs += [(well_formed(word), well_formed(other)) for other in others]
    return pairs
