"""A model by hub name or folder, pinned to one revision. Imports no model library."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from biasflow.base.hashing import digest, file_sha256
from biasflow.errors import BiasflowError
from biasflow.sources.hub_notes import notes

_PATIENCE = 10.0
"""Seconds to wait for the hub before the cache answers instead."""
_COMMIT = re.compile(r"[0-9a-f]{40}")
_MODULE_FOLDER = re.compile(r"\.|\d+_\w+")  # sentence-transformers: 1_Pooling, 2_Dense
_SETUP = re.compile(
    r".*config.*\.json|.*\.(model|spm|tiktoken|codes)|vocab.*\.(json|txt)|merges\.txt"
    r"|(tokenizer|tekken|special_tokens_map|added_tokens|modules)\.json|chat_template\.\w+"
)
_REPEATS_TOKENIZER = ("vocab.json", "vocab.txt", "merges.txt", "tokenizer.model")
"""Files that a cache filled by another program may lack, since tokenizer.json holds the same."""
_WEIGHTS_BY_PREFERENCE = (
    re.compile(r"model(\.safetensors)?(-\d+-of-\d+)?\.safetensors(\.index\.json)?"),
    re.compile(r"pytorch_model(-\d+-of-\d+)?\.bin(\.index\.json)?"),
)


class HubName(NamedTuple):
    """A model as the config names it."""

    model: str
    revision: str | None = None


@dataclass(frozen=True, slots=True)
class HubModel:
    """`revision` is a commit hash or, for a folder, a hash of the model's files."""

    name: str
    revision: str
    folder: Path | None = None

    def file(self, name: str) -> Path | None:
        """One small file, or None where the model has none of that name."""
        if noted := self._noted():
            return noted / name if (noted / name).is_file() else None
        path = self._root() / name
        if not path.is_file():
            if self.folder or name not in _listing(self):
                return None
            from huggingface_hub import hf_hub_download

            with _hub_call(self.name, self.revision):
                hf_hub_download(self.name, name, revision=self.revision, etag_timeout=_PATIENCE)
        notes().note_file(self.revision, path)
        return path

    def tokenizer_folder(self) -> Path:
        """A folder with the config and tokenizer, which may lack the weights."""
        if noted := self._noted():
            return noted
        root = self.download()
        for name in _needed(path.name for path in root.iterdir()):
            if _SETUP.fullmatch(name):
                notes().note_file(self.revision, root / name)
        return root

    def _noted(self) -> Path | None:
        is_here = _has_weights(_names_in(self._root()))
        return notes().files(self.revision) if notes().offline and not is_here else None

    def download(self) -> Path:
        """The folder that holds the weights, config and tokenizer; only these are fetched."""
        root = self._root()
        if self.folder:
            return root
        needed = _needed(_listing(self))
        if not _has_weights(needed):
            raise BiasflowError(
                f'Model "{self.name}" has no safetensors or PyTorch weights, on the hub or in the '
                "cache. Name a model in transformers' format, and go online for its first use."
            )
        if not all((root / name).is_file() for name in needed):
            from huggingface_hub import snapshot_download

            try:
                with _hub_call(self.name, self.revision):
                    snapshot_download(self.name, revision=self.revision, allow_patterns=needed)
            except _UnreachableError:
                spare = _REPEATS_TOKENIZER if (root / "tokenizer.json").is_file() else ()
                if not all(name in spare or (root / name).is_file() for name in needed):
                    raise
        return root

    def _root(self) -> Path:
        return self.folder or _cache_folder(self.name) / "snapshots" / self.revision


def resolve(model: str, revision: str | None = None) -> HubModel:
    """Pin a model. A commit hash needs no network, and without one the cache pins a branch."""
    folder = as_folder(model)
    if not folder and revision and _COMMIT.fullmatch(revision):
        return HubModel(model, revision)
    noted = notes().commit(model, revision) if notes().offline else None
    if folder and (folder.is_dir() or not noted):
        pinned = HubModel(model, _content_hash(model, folder), folder.resolve())
    else:
        pinned = HubModel(model, noted or _commit_of(model, revision or "main"), folder)
    notes().note_commit(model, revision, pinned.revision)
    return pinned


def as_folder(model: str) -> Path | None:
    """The folder that `model` names, whether it exists or not; None for a hub name."""
    path = Path(model).expanduser()
    if (path / "config.json").is_file() or not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", model):
        return path
    return path if path.is_dir() and "/" in model else None


def model_files(folder: Path) -> list[Path]:
    """The files in a folder that make the model: weights, config and tokenizer."""
    return [folder / name for name in _needed(_names_in(folder))]


def _names_in(folder: Path) -> list[str]:
    paths = (*folder.glob("*"), *folder.glob("*/*"))
    return [path.relative_to(folder).as_posix() for path in paths if path.is_file()]


def _needed(names: Iterable[str]) -> list[str]:
    paths = [PurePosixPath(name) for name in names]
    needed = []
    for parent in {path.parent for path in paths if _MODULE_FOLDER.fullmatch(str(path.parent))}:
        inside = [path for path in paths if path.parent == parent]
        needed += [path for path in inside if _SETUP.fullmatch(path.name)]
        formats = ([p for p in inside if kind.fullmatch(p.name)] for kind in _WEIGHTS_BY_PREFERENCE)
        needed += next(filter(None, formats), [])
    return sorted(map(str, needed))


def _has_weights(names: Iterable[str]) -> bool:
    return any(name.endswith((".safetensors", ".bin")) for name in names)


def _content_hash(model: str, folder: Path) -> str:
    if not folder.is_dir():
        raise BiasflowError(
            f'Model "{model}" is neither a folder nor a hub name such as openai-community/gpt2. '
            f"Check the path; a relative one starts at {Path.cwd()}."
        )
    names = _needed(_names_in(folder))
    if not _has_weights(names):
        raise BiasflowError(
            f'The folder "{model}" holds no model.safetensors or pytorch_model.bin. '
            "Name a folder that save_pretrained wrote."
        )
    return digest({name: file_sha256(folder / name) for name in names})


def _cache_folder(model: str) -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE).expanduser() / f"models--{model.replace('/', '--')}"


def _commit_of(model: str, revision: str) -> str:
    from huggingface_hub import model_info

    ref = _cache_folder(model) / "refs" / revision
    cached = ref.read_text().strip() if ref.is_file() else None
    if cached and notes().cache_first:
        return cached
    try:
        with _hub_call(model, revision):
            commit = str(model_info(model, revision=revision, timeout=_PATIENCE).sha)
    except _UnreachableError:
        if cached:
            return cached
        raise
    if commit != cached:
        from huggingface_hub.file_download import _cache_commit_hash_for_specific_revision

        # Files are fetched by commit, which records no branch for a later offline run.
        with suppress(OSError):
            _cache_commit_hash_for_specific_revision(str(_cache_folder(model)), revision, commit)
    return commit


@cache
def _listing(model: HubModel) -> list[str]:
    from huggingface_hub import get_cached_repo_tree, model_info
    from huggingface_hub.errors import CachedRepoTreeNotFoundError

    with (
        _as_messages(model.name, model.revision),
        suppress(CachedRepoTreeNotFoundError),
    ):
        return [f.path for f in get_cached_repo_tree(model.name, revision=model.revision)]
    try:
        with _hub_call(model.name, model.revision):
            info = model_info(model.name, revision=model.revision, timeout=_PATIENCE)
            return [file.rfilename for file in info.siblings or ()]
    except _UnreachableError:
        if _has_weights(names := _names_in(model._root())):
            return names
        raise


class _UnreachableError(BiasflowError):
    """The hub gave no verdict on the model, so the cache may stand in."""


@contextmanager
def _hub_call(model: str, revision: str) -> Iterator[None]:
    if notes().offline:
        raise _UnreachableError(
            f'"offline" is set, and the work needs the model "{model}", which is not on this '
            'machine. Run the audit once without "offline", so that the store holds all it needs.'
        )
    with _as_messages(model, revision):
        yield


@contextmanager
def _as_messages(model: str, revision: str) -> Iterator[None]:
    """Keeps the hub's client quiet, and turns its faults into one message."""
    from huggingface_hub import errors
    from huggingface_hub.utils import logging
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.set_verbosity_error()
    disable_progress_bars()
    try:
        yield
    except errors.GatedRepoError:
        raise BiasflowError(
            f'Model "{model}" is gated. Accept its terms on its hub page, and set HF_TOKEN.'
        ) from None
    except errors.RevisionNotFoundError:
        raise BiasflowError(
            f'Model "{model}" has no revision "{revision}". Give a branch, a tag or a commit hash.'
        ) from None
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        raise BiasflowError(
            f'Model "{model}" is neither a folder nor on the hub. Check the name; '
            "for a private model, set HF_TOKEN."
        ) from None
    except (OSError, errors.HTTPError, errors.XetDownloadError) as error:  # type: ignore[attr-defined]
        cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
        raise _UnreachableError(
            f'Model "{model}" is not in the cache and could not be fetched ({cause[:200]}). '
            "Check the name and the connection, or name a folder that holds the model. For nodes "
            'without internet, run the target "fetch" first.'
        ) from None
