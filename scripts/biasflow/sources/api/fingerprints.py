"""Servers that show in their replies what they are, and change a request without saying so."""

import re

from biasflow.sources.api.settings import Settings
from biasflow.sources.remote.faults import FatalFault

_FINGERPRINTS = {"Ollama": "fp_ollama", "llama.cpp": r"b\d+-[0-9a-f]+"}
CAVEATS = {
    "Ollama": "Ollama's /v1 cuts a long prompt without an error, ignores top_k, and applies "
    'samplers of its own. Give the source "provider: ollama", and no "route".',
    "llama.cpp": "llama.cpp applies samplers of its own, such as min_p, where a request names "
    'none. Give the source "provider: llama.cpp", and no "route".',
}


def recognised(settings: Settings, mark: str) -> str | None:
    """The server with this fingerprint, if the source does not ask it as its caveat says."""
    if settings.service().neutral:
        return None
    fitting = (
        name
        for name, pattern in _FINGERPRINTS.items()
        if name.casefold() == settings.provider or re.fullmatch(pattern, mark)
    )
    name = next(fitting, None)
    if name == "Ollama" and not settings.chat and not settings.route:
        raise FatalFault(
            "Ollama's /v1 puts a base prompt into the model's chat template",
            'Give the source "provider: ollama", or "route: chat" if the model has no template.',
        )
    return name
