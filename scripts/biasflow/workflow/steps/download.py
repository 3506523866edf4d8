"""Fetch one pinned file. The store keeps a copy of an audit's, for a rebuild without a network."""

from contextlib import suppress
from pathlib import Path

from biasflow.base.hashing import file_sha256
from biasflow.errors import BiasflowError
from biasflow.sources.remote.download import fetch, is_mirrored
from biasflow.store.tidying import copy_whole
from biasflow.workflow.job import Job


def run(job: Job) -> None:
    url, sha256, target = job.untracked["url"], job.params["sha256"], job.output["file"]
    mirror = job.untracked["mirror"] and Path(job.untracked["mirror"])
    kept = Path(job.untracked["store"]) / "downloads" / sha256
    if kept.is_file() and file_sha256(kept) == sha256:
        copy_whole(kept, target)
        return
    if job.untracked["offline"] and not (mirror and is_mirrored(url)):
        raise BiasflowError(
            f'"offline" is set, and the store has no copy of {url}. Run the audit once without '
            '"offline", or set "data_mirror".'
        )
    fetch(url, sha256, target, mirror)
    if job.untracked["keep"]:
        with suppress(OSError):  # A store that cannot be written still answers.
            copy_whole(target, kept)
