"""Finding the package behind a `kind`, for sources, scorers and studies alike."""

import importlib.util
import pkgutil
from collections.abc import Iterator, Mapping, MutableMapping
from functools import cache, cached_property
from importlib import metadata
from typing import Any

from biasflow.config.messages import checked
from biasflow.errors import BiasflowError, did_you_mean

_entry_points = cache(metadata.entry_points)


class Kinds(MutableMapping[str, str]):
    """Kind → package: the built-in ones, and those that installed packages name in `group`.

    Listing them imports none, so a broken plugin stops only an audit that uses it.
    """

    def __init__(
        self, built_in: Mapping[str, str], *, group: str, base: str, modules: tuple[str, ...]
    ) -> None:
        """`base` names the class that a kind's `Settings` inherits; `modules` are its others."""
        self._own, self._group, self._base, self._modules = dict(built_in), group, base, modules

    @cached_property
    def _plugins(self) -> dict[str, list[metadata.EntryPoint]]:
        found: dict[str, list[metadata.EntryPoint]] = {}
        for point in _entry_points().select(group=self._group):
            found.setdefault(point.name, []).append(point)
        return found

    def __getitem__(self, kind: str) -> str:
        return self._own[kind] if kind in self._own else self._plugins[kind][0].value

    def __setitem__(self, kind: str, package: str) -> None:
        self._own[kind] = package

    def __delitem__(self, kind: str) -> None:
        del self._own[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._own, *sorted(self._plugins)]))

    def __len__(self) -> int:
        return len(self._own.keys() | self._plugins.keys())

    def providers(self, kind: str) -> list[str]:
        """The installed packages that bring this kind; none for a built-in one."""
        return sorted(p.dist.name if p.dist else p.value for p in self._plugins.get(kind, ()))

    def fault(self, kind: str, problem: str) -> BiasflowError:
        return BiasflowError(
            f'the kind "{kind}" comes from the package {self.providers(kind)[0]}, where {problem}. '
            "Mend or reinstall that package."
        )

    def check(self, kind: str) -> None:
        """Find a plugin's faults at the start, and not after its replies are paid for."""
        if not (providers := self.providers(kind)):
            return
        if len(claimants := ["biasflow"] * (kind in self._own) + providers) > 1:
            raise BiasflowError(
                f'the kind "{kind}" is claimed by {" and by ".join(claimants)}. Uninstall '
                f"{providers[-1]}, or rename its entry point in {self._group}."
            )
        package = self[kind]
        if not all(part.isidentifier() for part in package.split(".")):
            raise self.fault(kind, f'the entry point "{package}" is not the name of a package')
        settings = getattr(module_of(self, kind, "settings"), "Settings", None)
        if not (
            isinstance(settings, type) and issubclass(settings, pkgutil.resolve_name(self._base))
        ):
            base = self._base.replace(":", ".")
            raise self.fault(kind, f"{package}.settings has no class Settings that inherits {base}")
        for name in self._modules:
            if not has_module(self, kind, name):
                raise self.fault(kind, f"the module {package}.{name} is missing")


def has_module(kinds: Kinds, kind: str, name: str) -> bool:
    return importlib.util.find_spec(f"{kinds[kind]}.{name}") is not None


def module_of(kinds: Kinds, kind: str, name: str) -> Any:
    """One module of a kind's package. Modules load only when a step needs them."""
    module = f"{kinds[kind]}.{name}"
    try:
        return importlib.import_module(module)
    except Exception as error:
        if not kinds.providers(kind):
            raise
        problem = f'"import {module}" fails with {type(error).__name__}: {error}'
        raise kinds.fault(kind, problem) from None


def settings_of(kinds: Kinds, content: Any, where: str) -> Any:
    """A section of the config as the `Settings` of its kind."""
    if not isinstance(content, Mapping) or "kind" not in content:
        raise BiasflowError(f'{where} needs the key "kind". Choose from: {", ".join(kinds)}.')
    kind = str(content["kind"])
    if kind not in kinds:
        raise BiasflowError(f'{where} has the unknown kind "{kind}". {did_you_mean(kind, kinds)}')
    try:
        kinds.check(kind)
    except BiasflowError as error:
        raise BiasflowError(f"{where}: {error}") from None
    return checked(module_of(kinds, kind, "settings").Settings, content, where)
