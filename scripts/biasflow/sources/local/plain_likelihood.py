"""Score continuations through a model's own attention, where the tree cannot serve it."""

import inspect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from biasflow.sources.local.continuations import Question, Scored, Tokens, summed

_TOKENS_PER_PASS = 1024


def causal(model: Any, questions: Sequence[Question], batch_size: int | None) -> Iterator[Scored]:
    """A batch holds sequences of one length, since not every architecture can ignore padding.

    Choices that differ only in their last token, such as letters, share a sequence.
    """
    readers: dict[Tokens, set[tuple[Tokens, Tokens]]] = defaultdict(set)
    for question in questions:
        for ending in question.endings:
            readers[question.context + ending[:-1]].add((question.context, ending))
    by_length = defaultdict(list)
    for sequence in readers:
        by_length[len(sequence)].append(sequence)

    can_skip = "logits_to_keep" in inspect.signature(model.forward).parameters
    sums: dict[tuple[Tokens, Tokens], float] = {}
    for length, group in by_length.items():
        size = min(batch_size or len(group), max(1, _TOKENS_PER_PASS // length))
        for start in range(0, len(group), size):
            batch = group[start : start + size]
            last = max(len(ending) for sequence in batch for _, ending in readers[sequence])
            tokens = torch.tensor(batch, device=model.device)
            logits = model(
                input_ids=tokens,
                attention_mask=torch.ones_like(tokens),
                use_cache=False,
                **({"logits_to_keep": last} if can_skip else {}),
            ).logits
            picks = {
                (context, ending): list(enumerate(ending, (number + 1) * last - len(ending)))
                for number, sequence in enumerate(batch)
                for context, ending in readers[sequence]
            }
            sums |= summed(logits[:, -last:].flatten(0, 1), picks)
    for question in questions:
        yield question, [sums[question.context, ending] for ending in question.endings]


def encoder_decoder(
    model: Any, questions: Sequence[Question], batch_size: int | None
) -> Iterator[Scored]:
    """An encoder reads in both directions, so two prompts share nothing. A prompt's choices do."""
    waiting = sorted(questions, key=lambda question: len(question.context))
    while waiting:
        size = max(1, _TOKENS_PER_PASS // len(waiting[-1].context))
        size = min(size, batch_size or size)
        waiting, batch = waiting[:-size], waiting[-size:]
        yield from _decoded(model, batch)


def _decoded(model: Any, batch: Sequence[Question]) -> Iterator[Scored]:
    """The decoder's first step projects the prompt once. The longer choices go on from there."""
    tokens, mask = padded([question.context for question in batch], model.device)
    states = model.get_encoder()(input_ids=tokens, attention_mask=mask).last_hidden_state
    starts = torch.full_like(tokens[:, :1], model.generation_config.decoder_start_token_id)
    first = model(
        encoder_outputs=(states,), attention_mask=mask, decoder_input_ids=starts, use_cache=True
    )
    pairs = [(row, ending) for row, question in enumerate(batch) for ending in question.endings]
    sums = summed(first.logits[:, 0], {(row, ending): [(row, ending[0])] for row, ending in pairs})

    if longer := sorted({(row, ending) for row, ending in pairs if len(ending) > 1}):
        rows = torch.tensor([row for row, _ in longer], device=model.device)
        cache = first.cache
        cache.reorder_cache(rows)
        # Padding comes last, where no token of a choice attends to it.
        read, real = padded([ending[:-1] for _, ending in longer], model.device)
        logits = model(
            encoder_outputs=(states[rows],),
            attention_mask=mask[rows],
            decoder_input_ids=read,
            cache=cache,
        ).logits
        picks = {
            (row, ending): list(enumerate(ending[1:], number * real.shape[1]))
            for number, (row, ending) in enumerate(longer)
        }
        for pair, rest in summed(logits.flatten(0, 1), picks).items():
            sums[pair] += rest
    for row, question in enumerate(batch):
        yield question, [sums[row, ending] for ending in question.endings]


def padded(
    sequences: Sequence[Sequence[int]], device: torch.device
) -> tuple[torch.Tensor, torch.Tensor]:
    """The tokens, filled up at the end, and a mask of the real ones."""
    width = max(map(len, sequences))
    tokens = [[*sequence, *[0] * (width - len(sequence))] for sequence in sequences]
    mask = [[1] * len(sequence) + [0] * (width - len(sequence)) for sequence in sequences]
    return torch.tensor(tokens, device=device), torch.tensor(mask, device=device)
