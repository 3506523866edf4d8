"""BERTScore (Zhang et al., 2020) as bert-score computes it by default, kept in the store."""

import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.hashing import digest
from biasflow.base.progress import Progress
from biasflow.errors import BiasflowError
from biasflow.scorers.embeddings import prepare_libraries
from biasflow.scorers.protocol import Workplace
from biasflow.sources import hub
from biasflow.store.shelf import Shelf

COLUMNS = pl.Schema(
    {
        "bertscore_p": pl.Float64(),
        "bertscore_r": pl.Float64(),
        "bertscore_f": pl.Float64(),
        "_bertscore_cut": pl.Boolean(),
        "_encoder": pl.String(),
    }
)
_STORED = pl.Schema({"key": pl.String(), "time": pl.Float64(), **COLUMNS})
_ENGLISH, _CHINESE = "FacebookAI/roberta-large", "google-bert/bert-base-chinese"
_LAYERS = {
    "bert-base-chinese": 8,
    "bert-base-multilingual-cased": 9,
    "bert-base-uncased": 9,
    "bert-large-uncased": 18,
    "deberta-large-mnli": 18,
    "deberta-xlarge-mnli": 40,
    "distilbert-base-multilingual-cased": 5,
    "distilbert-base-uncased": 5,
    "distilroberta-base": 5,
    "roberta-base": 10,
    "roberta-large": 17,
    "xlm-roberta-base": 9,
    "xlm-roberta-large": 17,
}
"""The layers that agree best with people, as BERTScore's authors measured. Others: the last."""
_PAIRS_AT_ONCE = 16
_HAN, _LATIN_WORD = re.compile("[\u3400-\u9fff]"), re.compile("[A-Za-z]+")

Pair = tuple[str, str]
"""A candidate and its reference."""


def is_chinese(text: str) -> bool:
    return len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text))


def encoder_for(reference: str, model: str) -> str:
    return model if model != "auto" else _CHINESE if is_chinese(reference) else _ENGLISH


def bertscores(
    pairs: Sequence[Pair], model: str, layer: int | None, workplace: Workplace, label: str
) -> pl.DataFrame:
    """`COLUMNS`, with a row per pair."""
    by_model: dict[str, dict[str, Pair]] = {}
    for pair in pairs:
        by_model.setdefault(encoder_for(pair[1], model), {})[digest(pair)] = pair
    found = [pl.DataFrame(schema=_STORED)]
    for name, wanted in by_model.items():
        source, depth = hub.resolve(name), layer or _LAYERS.get(Path(name).name)
        identity = {"kind": "bertscore", "version": 1, "revision": source.revision, "layer": depth}
        shelf, keys = Shelf(workplace.store, "scores", identity, _STORED), pl.Series(list(wanted))
        if missing := sorted(set(wanted) - set(shelf.find(keys)["key"])):
            missing.sort(key=lambda key: len(wanted[key][0]))
            encoder = _Encoder(source, depth, workplace.threads)
            with shelf.writer() as writer, Progress(label, len(missing), "BERTScores") as progress:
                scores = encoder.scores([wanted[key] for key in missing])
                for key, values in zip(missing, scores, strict=True):
                    writer.append(dict(zip(_STORED, (key, time.time(), *values), strict=True)))
                    progress.advance()
        found.append(shelf.find(keys))
    rows = pl.DataFrame({"key": [digest(pair) for pair in pairs]}, {"key": pl.String})
    return rows.join(pl.concat(found), on="key", how="left", maintain_order="left")[COLUMNS.names()]


class _Encoder:
    def __init__(self, source: hub.HubModel, layer: int | None, threads: int) -> None:
        folder = source.download()
        prepare_libraries(threads)
        from transformers import AutoModel, AutoTokenizer

        from biasflow.sources import machine

        options = {"local_files_only": True, "trust_remote_code": False}
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder, **options)
            model = AutoModel.from_pretrained(folder, dtype="float32", **options)
        except Exception as error:  # Each file format's reader has errors of its own.
            cause = " ".join(str(error).split())[:200]
            raise BiasflowError(
                f'"bertscore_model": "{source.name}" cannot be loaded ({cause}). Name an encoder.'
            ) from None
        if model.config.is_encoder_decoder or self._tokenizer.pad_token is None:
            raise BiasflowError(
                f'"bertscore_model": "{source.name}" is no encoder. Name one, such as {_ENGLISH}.'
            )
        depth = model.config.num_hidden_layers
        self._layer = layer or depth
        if self._layer > depth:
            raise BiasflowError(f'"{source.name}" has {depth} layers. Lower "bertscore_layer".')
        self._model = model.to(machine.device("auto")).eval().requires_grad_(False)
        self._window = min(self._tokenizer.model_max_length, model.config.max_position_embeddings)
        self._label = f"{source.name}@{source.revision[:7]}, layer {self._layer}"

    def scores(self, pairs: Sequence[Pair]) -> Iterator[tuple[Any, ...]]:
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            candidates, references = zip(*pairs[start : start + _PAIRS_AT_ONCE], strict=True)
            both = zip(self._embedded(candidates), self._embedded(references), strict=True)
            for (ours, our_words, our_cut), (theirs, their_words, their_cut) in both:
                values: tuple[float | None, ...] = (None, None, None)
                if our_words.any() and their_words.any():
                    # Start and end tokens can be matched, but are not averaged over.
                    cosines = ours @ theirs.T
                    precision = float(cosines.amax(1)[our_words].mean())
                    recall = float(cosines.amax(0)[their_words].mean())
                    values = (precision, recall, 2 * precision * recall / (precision + recall))
                yield *values, our_cut or their_cut, self._label

    def _embedded(self, texts: Sequence[str]) -> Iterator[tuple[Any, Any, bool]]:
        """For each text: its tokens' unit vectors, which tokens are words, and if it was cut."""
        import torch

        texts = [text.strip() for text in texts]
        lengths = [len(ids) for ids in self._tokenizer(texts)["input_ids"]]
        batch = self._tokenizer(
            texts, padding=True, truncation=True, max_length=self._window, return_tensors="pt"
        ).to(self._model.device)
        states = self._model(**batch, output_hidden_states=True).hidden_states[self._layer]
        marks = [self._tokenizer.cls_token_id, self._tokenizer.sep_token_id]
        ends = torch.tensor([end for end in marks if end is not None], device=states.device)
        for row, length in enumerate(lengths):
            present = batch["attention_mask"][row].bool()
            is_word = ~torch.isin(batch["input_ids"][row][present], ends)
            vectors = torch.nn.functional.normalize(states[row][present], dim=-1)
            yield vectors, is_word, length > self._window
