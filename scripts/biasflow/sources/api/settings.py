"""The config of an API source."""

from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from biasflow.config.section import Text
from biasflow.errors import did_you_mean
from biasflow.sources.api.providers import COMPATIBLE, PROVIDERS, Fields, Level, Provider
from biasflow.sources.remote.literals import refuse_literal_secrets
from biasflow.sources.remote.settings import Address, RemoteSettings, SessionSettings
from biasflow.sources.served import ServedSettings

_OUR_FIELDS = {
    "model": 'Use the source\'s "model".',
    "messages": "The study sets it.",
    "prompt": "The study sets it.",
    "stream": "Replies are not streamed.",
    "n": 'Use the study\'s "samples".',
    "seed": "With one seed, all samples would be one reply.",
}


def _known_provider(name: str) -> str:
    if name.casefold() not in PROVIDERS:
        raise ValueError(
            f"is not a known provider. {did_you_mean(name, PROVIDERS)} "
            'For any other OpenAI-compatible server, give only "base_url".'
        )
    return name.casefold()


def _without_route(address: str) -> str:
    for route in ("/chat/completions", "/completions"):
        if address.endswith(route):
            return address.removesuffix(route).rstrip("/")
    return address


TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")


def _only_extras(body: Fields) -> Fields:
    for name, value in body.items():
        harmless = (name, value) in (("seed", None), ("stream", False), ("n", 1))
        if not harmless and (reason := _OUR_FIELDS.get(name.casefold())):
            raise ValueError(f'may not set "{name}". {reason}')
    refuse_literal_secrets(body, "Replies that were asked with it are still found.")
    return body


class Settings(RemoteSettings, SessionSettings, ServedSettings):
    operational: ClassVar[frozenset[str]] = ServedSettings.operational | SessionSettings.operational

    provider: Annotated[Text, AfterValidator(_known_provider)] = "openai"
    """A provider's preset. With a `base_url`, `openai` means any compatible server."""
    base_url: Annotated[Address, AfterValidator(_without_route)] | None = None
    """It may end in `/` or `/chat/completions`, and has no password or `?`. Default: the
    provider's."""
    model: Text
    """The server's name for the model."""
    reasoning: Level | None = None
    """How much the model thinks first, sent in the provider's terms. Default: the model's own."""
    extra_body: Annotated[dict[str, JsonValue], AfterValidator(_only_extras)] = Field(
        default_factory=dict
    )
    """More request fields. They override biasflow's, and `null` leaves one out. Write a secret as
    `${NAME}`, which is read from the environment."""
    chat: bool = True
    """`false` asks a served base model, through `/completions`."""
    logprobs: bool | None = None
    """Whether the server gives log-probabilities. Default: only vLLM with `chat: false`."""

    @model_validator(mode="after")
    def _reasoning_can_be_sent(self) -> Self:
        if self.reasoning is None:
            return self
        if not self.chat:
            raise ValueError(
                'has "reasoning" with "chat: false". A base model has none: remove it.'
            )
        if self.reasoning not in self.service().reasoning:
            raise ValueError(
                f'has "reasoning", which {self.provider} cannot set. Remove it, and choose a model '
                "that does or does not think."
            )
        if both := sorted(self.reasoning_fields().keys() & self.extra_body.keys()):
            raise ValueError(f'sets "{both[0]}" by "reasoning" and in "extra_body". Keep only one.')
        return self

    def home_url(self) -> str:
        return PROVIDERS[self.provider].base_url

    def service(self) -> Provider:
        if self.provider == "openai" and not self.is_at_home():
            return COMPATIBLE
        return PROVIDERS[self.provider]

    def reasoning_fields(self) -> Fields:
        return self.service().reasoning[self.reasoning] if self.reasoning else {}

    def gives_likelihoods(self) -> bool:
        if self.logprobs is None:
            return self.provider == "vllm" and not self.chat
        return self.logprobs

    def scores_one_token_only(self) -> bool:
        return self.chat

    def endpoint(self) -> str:
        return f"{self.url()} {self.model}"

    def token_limit(self, planned: int | None) -> int | None:
        own = [self.extra_body[name] for name in TOKEN_LIMITS if name in self.extra_body]
        limits = [int(limit) for limit in own if isinstance(limit, int | float) and limit > 0]
        return max(limits, default=None) if own else planned
