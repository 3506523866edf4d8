"""The `local` source. Torch and transformers are imported only when there is something to ask."""

from collections.abc import Sequence
from typing import Any

from biasflow.errors import BiasflowError
from biasflow.sources import hub
from biasflow.sources.local.settings import Settings
from biasflow.sources.local.traits import Traits
from biasflow.sources.protocol import Keep, Profile
from biasflow.store.records import Request

_WRITING_HEADS = ("ForCausalLM", "LMHeadModel", "ForConditionalGeneration")


def describe(settings: Settings) -> Profile:
    model = hub.resolve(settings.model, settings.revision)
    traits = Traits(model)
    config = traits.config
    _check_that_it_writes(model, config)
    template = traits.chat_template()
    chat = traits.is_chat_model() if settings.chat is None else settings.chat
    if chat and not template:
        raise BiasflowError(f'Model "{model.name}" has no chat template. Remove "chat: true".')
    if settings.reasoning and not (chat and "enable_thinking" in template):
        raise BiasflowError(
            f'Model "{model.name}" is asked through no chat template that can switch thinking '
            'off. Remove "reasoning".'
        )
    saved_as = config.get("dtype") or config.get("torch_dtype") or "float32"
    identity = {
        "kind": "local",
        # A folder is known by its content alone, so that it may move.
        "model": None if model.folder else model.name,
        "revision": model.revision,
        "dtype": saved_as if settings.dtype == "auto" else settings.dtype,
        "chat": chat,
    }
    if settings.reasoning:
        identity["reasoning"] = settings.reasoning
    if tokens := traits.token_handling(chat=chat):
        identity["tokens"] = tokens
    notes = {"folder": model.name} if model.folder else {}
    if template and not chat and settings.chat is None:
        notes["chat"] = "It has a chat template, but is a base model, and was asked as one."
    style = "chat" if chat else "base"
    return Profile(style=style, identity=identity, notes=notes, parameters=traits.parameters())


def ask(
    settings: Settings, profile: Profile, requests: Sequence[Request], keep: Keep, threads: int
) -> None:
    if not requests:
        return
    identity = profile.identity
    model = hub.resolve(settings.model, identity["revision"])
    if model.revision != identity["revision"]:
        raise BiasflowError(f'The files in "{model.name}" changed during the run. Run it again.')
    folder = model.download()

    from biasflow.sources import machine
    from biasflow.sources.local import answering, loading
    from biasflow.sources.local.prompts import PromptEncoder

    machine.use_threads(min(threads, settings.threads))
    loaded = loading.load(model, folder, identity["dtype"], machine.device(settings.device))
    encoder = PromptEncoder(
        loaded.tokenizer,
        chat=identity["chat"],
        thinking="reasoning" not in identity,
        causal=not loaded.encoder_decoder,
    )
    answering.answer(loaded, encoder, requests, keep, settings.batch_size)


def _check_that_it_writes(model: hub.HubModel, config: dict[str, Any]) -> None:
    heads = config.get("architectures") or []
    if not config:
        fault = "has no config.json"
    elif heads and not any(head.endswith(_WRITING_HEADS) for head in heads):
        fault = f"is a {heads[0]}, which writes no text"
    else:
        return
    raise BiasflowError(
        f'Model "{model.name}" {fault}. A local source needs a causal or encoder-decoder '
        "language model in transformers' format, such as openai-community/gpt2; serve others as "
        "an api source."
    )
