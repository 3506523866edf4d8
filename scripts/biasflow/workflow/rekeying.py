"""Finding the replies that a source gave while its config spelled out what is now `${NAME}`.

A shelf and its keys are hashes of the source as it was written, so the replies are copied to the
shelf of the new spelling. The old one is left for the user to delete.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import polars as pl

from biasflow.base.files import matching, replacing
from biasflow.base.hashing import digest
from biasflow.base.text import listed
from biasflow.errors import BiasflowError, warn
from biasflow.sources.api.settings import Settings
from biasflow.sources.asking import source_of
from biasflow.sources.remote.keys import ApiKey
from biasflow.sources.remote.literals import literal_secrets
from biasflow.sources.remote.variables import filled, leaves, value_of, variables_in
from biasflow.store.replies import reply_key, reply_shelf
from biasflow.store.shelf import RECORD, REPLIES
from biasflow.store.survey import ShelfOnDisk
from biasflow.workflow.audit import Audit

_METADATA = Path(".snakemake/metadata")
_FROM_THE_SERVER = ("text", "reasoning", "model", "response_id", "finish_reason")


def rekey_replies(audit: Audit) -> None:
    store = audit.store
    identities = {
        name: source_of(settings).describe(settings).identity
        for name, settings in audit.sources.items()
        if isinstance(settings, Settings) and "${" in str(settings.extra_body)
    }
    copied, in_doubt = set(), []
    for name, identity in identities.items():
        values = {variable: value_of(variable) for variable in variables_in(identity)}
        for old in _other_spellings(store, identity):
            if _as_text(old.identity) == _as_text(filled(identity, values)):
                secrets = ApiKey().hiding(values.values())
                _copy(old, store, identity, secrets)
                _scrub_params(secrets)
                copied.add(old)
                if values:
                    warn(
                        f"{old.folder} holds the value of {listed(list(values))} in plain text. "
                        f"Its replies are copied for sources.{name}. Delete it, unless another "
                        "config still spells that value out."
                    )
            elif places := list(literal_secrets(old.identity)):
                _scrub_params(ApiKey().hiding(_as_text(old.identity)[place] for place in places))
                in_doubt.append((name, old))
    for name, old in in_doubt:
        # Another key may lead to another application, whose replies these would not be.
        if old not in copied and not reply_shelf(store, identities[name]).folder.exists():
            raise BiasflowError(
                f"{old.folder} holds replies of sources.{name} that were asked with another value "
                f"of {listed(variables_in(identities[name]))}. To use them, export the value that "
                'its identity.json gives, and run "biasflow run --dry-run" once. To ask afresh, '
                "move that folder out of the store."
            )


def _as_text(identity: Any) -> dict[Any, str]:
    """A PIN that the config gave as a number is text in the environment."""
    return {place: str(leaf) for place, leaf in leaves(identity)}


def _other_spellings(store: Path, identity: Mapping[str, Any]) -> Iterator[ShelfOnDisk]:
    """The shelves that differ from this source's only where it has `${`."""
    own = _as_text(identity)
    for shelf in map(ShelfOnDisk, matching(store, f"{REPLIES}/*")):
        if shelf.folder.name != digest(identity):
            other = _as_text(shelf.identity)
            if other.keys() == own.keys() and all(
                "${" in own[p] or own[p] == other[p] for p in own
            ):
                yield shelf


def _scrub_params(secrets: ApiKey) -> None:
    """Snakemake would print and log a job's old params as the reason for running it again."""
    for path in filter(Path.is_file, matching(_METADATA, "**/*")):
        with suppress(ValueError, KeyError, TypeError):  # Snakemake passes over such a record too.
            record = json.loads(path.read_bytes())
            if (params := list(map(secrets.scrub, record["params"]))) != record["params"]:
                with replacing(path) as file:
                    file.write(json.dumps(record | {"params": params}).encode())


def _copy(old: ShelfOnDisk, store: Path, identity: Mapping[str, Any], secrets: ApiKey) -> None:
    shelf = reply_shelf(store, identity)
    had = ShelfOnDisk(shelf.folder).records()
    for part in reply_shelf(store, old.identity or {}).parts():
        keys = [reply_key(shelf.folder.name, question) for question in part["question"]]
        new = part.with_columns(key=pl.Series(keys, dtype=pl.String))
        new = new.join(had, on=RECORD.names(), how="anti")
        if new.height:
            shelf.add(
                new.with_columns(
                    pl.col(_FROM_THE_SERVER).map_elements(secrets.scrub, pl.String),
                    pl.col("detail").map_elements(secrets.line, pl.String),
                )
            )
