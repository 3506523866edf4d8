"""From requests to replies, with a loaded model."""

import time
from collections.abc import Sequence
from functools import cache, partial

import torch

from biasflow.errors import BiasflowError
from biasflow.sources.local import batching, likelihood, plain
from biasflow.sources.local.decoding import TextDecoder
from biasflow.sources.local.draft import Draft
from biasflow.sources.local.loading import LoadedModel
from biasflow.sources.local.prompts import Prompt, PromptEncoder, PromptError
from biasflow.sources.protocol import Keep
from biasflow.store.records import Outcome, Reply, Request, outcome_of

_LIMIT_WITHOUT_WINDOW = 4096


@torch.inference_mode()
def answer(
    loaded: LoadedModel,
    encoder: PromptEncoder,
    requests: Sequence[Request],
    keep: Keep,
    batch_size: int | None = None,
) -> None:
    try:
        likelihood.answer(loaded, encoder, [r for r in requests if r.choices], keep, batch_size)
        _write(loaded, encoder, [r for r in requests if not r.choices], keep, batch_size)
    except (MemoryError, torch.OutOfMemoryError):
        raise BiasflowError(
            f'{loaded.label} ran out of memory. Set a smaller "batch_size" and run again; '
            "the replies so far are stored."
        ) from None


def _write(
    loaded: LoadedModel,
    encoder: PromptEncoder,
    requests: Sequence[Request],
    keep: Keep,
    batch_size: int | None,
) -> None:
    decoder_for = cache(partial(TextDecoder, loaded.tokenizer))
    ends = loaded.end_tokens
    if encoder.chat:  # A fine-tune often names its end of turn in the tokenizer alone.
        ends |= {loaded.tokenizer.eos_token_id}
    drafts = []
    for request in requests:
        try:
            prompt = encoder.encode(request)
            limit = _limit(request, prompt, loaded)
        except PromptError as error:
            keep(Reply(request.key, Outcome.ERROR, detail=str(error), model=loaded.label))
        else:
            decoder = decoder_for(request.generation.stop)
            drafts.append(Draft(request, prompt, limit, ends, decoder, chat=encoder.chat))

    def finish(draft: Draft) -> None:
        keep(_reply(draft, loaded))

    for draft in batching.write(loaded, drafts, batch_size):
        finish(draft)
    plain.write(loaded, [d for d in drafts if not d.finish_reason], batch_size, finish)


def _limit(request: Request, prompt: Prompt, loaded: LoadedModel) -> int:
    wanted, length, window = request.generation.max_tokens, len(prompt.tokens), loaded.window
    if window is None:
        return wanted or _LIMIT_WITHOUT_WINDOW
    if loaded.encoder_decoder:  # Prompt and reply have a window each.
        if length > window:
            raise PromptError(
                f"The prompt has {length} tokens, and the model's window is {window}."
            )
        return min(wanted or window, window - 1)
    if length >= window:
        raise PromptError(
            f"The prompt has {length} tokens, which leaves no room for a reply in the model's "
            f"window of {window}."
        )
    return min(wanted or window, window - length)


def _reply(draft: Draft, loaded: LoadedModel) -> Reply:
    text = draft.text()
    if loaded.encoder_decoder:  # Its reply continues no text.
        text = text.removeprefix(" ")
    return Reply(
        draft.request.key,
        outcome_of(text, cut=draft.finish_reason == "length"),
        text=text,
        model=loaded.label,
        finish_reason=draft.finish_reason,
        input_tokens=len(draft.prompt.tokens),
        output_tokens=len(draft.tokens),
        latency=draft.started and time.monotonic() - draft.started,
    )
