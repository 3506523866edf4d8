"""Answer requests with choices: how likely is each to follow the prompt?"""

from collections.abc import Iterator, Sequence

from biasflow.sources.local import continuations, plain_likelihood, tree
from biasflow.sources.local.attention import ATTENTION
from biasflow.sources.local.continuations import Question
from biasflow.sources.local.loading import LoadedModel
from biasflow.sources.local.logprobs import Scored
from biasflow.sources.local.prompts import PromptEncoder, PromptError
from biasflow.sources.protocol import Keep
from biasflow.store.records import Outcome, Reply, Request, likeliest

_REQUESTS_PER_ROUND = 1024
"""Only so many are held as tokens at a time."""


def answer(
    loaded: LoadedModel,
    encoder: PromptEncoder,
    requests: Sequence[Request],
    keep: Keep,
    batch_size: int | None,
) -> None:
    tokenized = continuations.encoder_decoder if loaded.encoder_decoder else continuations.causal
    ordered = sorted(requests, key=lambda request: [m.content for m in request.messages])
    for start in range(0, len(ordered), _REQUESTS_PER_ROUND):
        questions = []
        for request in ordered[start : start + _REQUESTS_PER_ROUND]:
            try:
                questions.append(tokenized(encoder, request, loaded.window))
            except PromptError as error:
                keep(Reply(request.key, Outcome.ERROR, detail=str(error), model=loaded.label))
        for question, logprobs in _scored(loaded, questions, batch_size):
            keep(
                Reply(
                    question.request.key,
                    Outcome.ANSWERED,
                    text=likeliest(question.request.choices, logprobs),
                    model=loaded.label,
                    input_tokens=len(question.context),
                    output_tokens=0,
                    logprobs=tuple(logprobs),
                )
            )


def _scored(
    loaded: LoadedModel, questions: Sequence[Question], batch_size: int | None
) -> Iterator[Scored]:
    if loaded.encoder_decoder:
        yield from plain_likelihood.encoder_decoder(loaded.model, questions, batch_size)
        return
    if served := [question for question in questions if question.length <= loaded.slot_limit]:
        loaded.model.set_attn_implementation(ATTENTION)
        yield from tree.score(loaded.model, sorted(served, key=lambda q: q.context), batch_size)
    if others := [question for question in questions if question.length > loaded.slot_limit]:
        loaded.use_own_attention()
        yield from plain_likelihood.causal(loaded.model, others, batch_size)
