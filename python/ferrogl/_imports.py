"""Adjusts a module when it is imported, since importing every library that might be used would take seconds."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Adjustment = Callable[[ModuleType], None]


class _AdjustingLoader(Loader):
    def __init__(self, loader: Loader, adjust: Adjustment) -> None:
        self._loader, self._adjust = loader, adjust

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        self._adjust(module)


class _Watcher:
    def __init__(self) -> None:
        self.adjustments: dict[str, Adjustment] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.adjustments:
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec and spec.loader:
            spec.loader = _AdjustingLoader(spec.loader, self.adjustments[name])
        return spec


_watcher = _Watcher()


def after_import(name: str, adjust: Adjustment) -> None:
    """Calls `adjust` with the module, now or when it has been imported. Only the first call for a name counts."""
    if name in _watcher.adjustments:
        return
    _watcher.adjustments[name] = adjust
    if _watcher not in sys.meta_path:
        sys.meta_path.insert(0, _watcher)
    if name in sys.modules:
        adjust(sys.modules[name])
