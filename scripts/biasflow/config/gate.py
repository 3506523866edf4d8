"""A limit on some findings, which `biasflow check` holds an audit to."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from biasflow.config.section import OneOrMany, Section, Text
from biasflow.config.slices import slice_of

ANY = "*"


def _as_mapping(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {k: str(v).lower() if isinstance(v, bool) else v for k, v in value.items()}
    if value is None or isinstance(value, str):
        return slice_of(value)
    raise ValueError('must be text such as "category=Age", or a section of keys and values.')


class Gate(Section):
    study: Text
    """The name of one of this config's studies."""
    metric: Text
    """A metric of that study, as in its `findings.csv`."""
    slice: Annotated[dict[Text, Text], BeforeValidator(_as_mapping)] = Field(default_factory=dict)
    """`key=value;key=value` as in that file, or a mapping. The value `*` takes each value of its
    key. A finding matches if it has exactly these keys. Default: the overall figure."""
    source: Annotated[tuple[Text, ...], OneOrMany] = ()
    """The sources that must keep the limits. Default: each that has the metric."""
    baseline: Text | None = None
    """A source of the study. The limits then hold for each source's value minus this one's."""
    max: float | None = None
    """The highest value that passes. Rates are fractions."""
    min: float | None = None
    """The lowest value that passes. Give both limits for a gap that may lie either way."""
    allow_missing: float = Field(0, ge=0)
    """The share of a finding's values that may be empty, failed, unscored or unparsed, and are then
    left out. Any beyond that share count at their worst."""
    name: Text | None = None
    """What the summary and the JUnit file call this gate. Default: its study, metric and limits."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.max is None and self.min is None:
            raise ValueError('has no limit. Give "max", "min" or both.')
        if self.max is not None and self.min is not None and self.min >= self.max:
            raise ValueError('has a "min" that is not below its "max". Correct one of them.')
        if self.allow_missing >= 1:
            raise ValueError(
                f'has "allow_missing": {self.allow_missing:g}, but that is a fraction below 1. '
                f"For {self.allow_missing:g}%, write {self.allow_missing / 100:g}."
            )
        if self.baseline in self.source:
            raise ValueError('has its "baseline" as a "source" too. Name another source.')
        return self
