"""The values that the rules' wildcards take under a config.

Each function gets the wildcards of one job, and gives the places that lie within them: all shards
of a study for `analyse`, and its own one for `score`.
"""

from collections.abc import Iterable, Iterator

from biasflow.workflow.audit import Audit
from biasflow.workflow.layout import WHOLE

Place = dict[str, str]


def _within(at: Place, wildcard: str, values: Iterable[object]) -> Iterable[str]:
    return [at[wildcard]] if wildcard in at else map(str, values)


def studies(audit: Audit, at: Place) -> Iterator[Place]:
    return ({"study": study} for study in _within(at, "study", audit.studies))


def sources(audit: Audit, at: Place) -> Iterator[Place]:
    """Each source of each stage."""
    for study in _within(at, "study", audit.studies):
        stages = {stage.name: stage.sources for stage in audit.studies[study].stages()}
        for stage in _within(at, "stage", stages):
            for source in _within(at, "source", stages[stage]):
                yield {"study": study, "stage": stage, "source": source}


def asked(audit: Audit, at: Place) -> Iterator[Place]:
    return (place for place in sources(audit, at) if place["source"] in audit.asked)


def recorded(audit: Audit, at: Place) -> Iterator[Place]:
    return (place for place in sources(audit, at) if place["source"] not in audit.asked)


def shards(audit: Audit, at: Place) -> Iterator[Place]:
    for place in sources(audit, at):
        for shard in _within(at, "shard", range(audit.studies[place["study"]].shards)):
            yield place | {"shard": shard}


def parts(audit: Audit, at: Place) -> Iterator[Place]:
    """A local source is collected shard by shard, and a remote one whole."""
    for place in asked(audit, at):
        if audit.asked[place["source"]].endpoint():
            yield place | {"part": WHOLE}
        else:
            yield from (place | {"part": one["shard"]} for one in shards(audit, at | place))


def controlled(audit: Audit, at: Place) -> Iterator[Place]:
    """The shards of the stages that have an identity control."""
    return (one for one in shards(audit, at) if audit.stage(one["study"], one["stage"]).control)


def _earlier(audit: Audit, at: Place) -> Iterator[Place]:
    """The stages that a later stage, or a derived table, is made from."""
    study = at["study"]
    if "stage" in at:
        stages = audit.stage(study, at["stage"]).after
    else:
        stages = audit.derived(study, at["name"]).stages
    return ({"study": study, "stage": stage} for stage in stages)


def earlier_shards(audit: Audit, at: Place) -> Iterator[Place]:
    return (place for stage in _earlier(audit, at) for place in shards(audit, stage))


def earlier_asked(audit: Audit, at: Place) -> Iterator[Place]:
    return (place for stage in _earlier(audit, at) for place in asked(audit, stage))


def derived(audit: Audit, at: Place) -> Iterator[Place]:
    for study in _within(at, "study", audit.studies):
        yield from ({"study": study, "name": d.name} for d in audit.studies[study].derived())


def published(audit: Audit, at: Place) -> Iterator[Place]:
    """The derived tables that are outputs too."""
    return (place for place in derived(audit, at) if audit.derived(**place).published)
