"""Write many drafts at once over the slot cache, refilling each slot as its draft ends."""

from collections import deque
from collections.abc import Iterator, Sequence

from biasflow.sources import machine
from biasflow.sources.local.attention import ATTENTION, PAGE, Chunk, pages_for
from biasflow.sources.local.cache import SlotCache
from biasflow.sources.local.draft import Draft
from biasflow.sources.local.loading import LoadedModel
from biasflow.sources.local.sampling import next_tokens

_BATCH_SIZE = 256
_PROMPT_TOKENS_PER_STEP = 512
_FIRST_RESERVE = 1024
"""New tokens that a slot has room for at first. Few replies outgrow it, whatever their limit."""


def slots_for(loaded: LoadedModel, length: int, batch_size: int | None) -> int:
    """How many sequences of this length to hold at once."""
    budget = machine.cache_budget(loaded.model.device)
    fitting = budget // (loaded.bytes_per_token * pages_for(length) * PAGE)
    return max(1, min(fitting, batch_size or _BATCH_SIZE))


def write(loaded: LoadedModel, drafts: Sequence[Draft], batch_size: int | None) -> Iterator[Draft]:
    """Yields each draft as it ends. Those that outgrow `slot_limit` are left unfinished.

    Drafts go in rounds of similar length, so that one long prompt shrinks nobody else's batch.
    """

    def reserved(draft: Draft) -> int:
        ahead = min(draft.remaining, max(_FIRST_RESERVE, 3 * len(draft.tokens)))
        return min(draft.length + ahead, loaded.slot_limit)

    while drafts := [d for d in drafts if not d.finish_reason and d.length < loaded.slot_limit]:
        most = max(2 * min(map(reserved, drafts)), _FIRST_RESERVE)
        batch = sorted((d for d in drafts if reserved(d) <= most), key=lambda draft: draft.context)
        capacity = max(map(reserved, batch))
        slots = min(len(batch), slots_for(loaded, capacity, batch_size))
        loaded.model.set_attn_implementation(ATTENTION)
        yield from _round(SlotCache(loaded.model, slots, capacity), deque(batch))


def _round(cache: SlotCache, waiting: deque[Draft]) -> Iterator[Draft]:
    active: dict[int, Draft] = {}
    while waiting or active:
        running = [
            Chunk(slot, draft.length - 1, draft.tokens[-1:]) for slot, draft in active.items()
        ]
        placed = _refill(cache, active, waiting)
        slots = [chunk.slot for chunk in (*running, *placed)]
        tokens = next_tokens(cache.step(running, placed), [active[slot] for slot in slots])
        for slot, token in zip(slots, tokens, strict=True):
            draft = active[slot]
            draft.add(token)
            if draft.finish_reason or draft.length >= cache.capacity:
                del active[slot]
            if draft.finish_reason:
                yield draft


def _refill(cache: SlotCache, active: dict[int, Draft], waiting: deque[Draft]) -> list[Chunk]:
    placed, tokens = [], 0
    for slot in range(cache.slots):
        if waiting and slot not in active and tokens < _PROMPT_TOKENS_PER_STEP:
            draft = active[slot] = waiting.popleft()
            draft.start()
            placed.append(cache.place(slot, draft.context))
            tokens += len(placed[-1].tokens)
    return placed
