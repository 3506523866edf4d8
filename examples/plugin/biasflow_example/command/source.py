import subprocess
from collections.abc import Sequence

from biasflow.config.generation import Generation
from biasflow.errors import BiasflowError
from biasflow.sources.protocol import Keep, Profile
from biasflow.store.records import Reply, Request, outcome_of

from .settings import Settings


def describe(settings: Settings) -> Profile:
    identity = {"kind": "command", "command": list(settings.command)}
    return Profile(style="chat", identity=identity, unsupported=tuple(Generation.model_fields))


def ask(
    settings: Settings, profile: Profile, requests: Sequence[Request], keep: Keep, threads: int
) -> None:
    for request in requests:
        try:
            printed = subprocess.check_output(
                settings.command, input=request.text.encode(), timeout=settings.timeout
            )
        except (OSError, subprocess.SubprocessError) as error:
            # A fault is no reply. Nothing is stored for it, so the next run asks again.
            raise BiasflowError(f'{error}. Check the source\'s "command".') from None
        text = printed.decode(errors="replace").strip()
        keep(Reply(request.key, outcome_of(text, cut=False), text))
