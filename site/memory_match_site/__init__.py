"""The generator: it turns the engine, the templates and the art into one static folder.

The names in `__all__` here and in `odds` are the library, which docs/library.md describes. All
else may change.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from memory_match_site.errors import BuildError

__all__ = ["BuildError", "build"]

SOURCES = Path(__file__).resolve().parent
WEB = SOURCES / "web"
"""The folder of everything that is sent to the browser."""

if TYPE_CHECKING:
    from memory_match_site.scripting import build
else:
    # The command imports this file before it can handle Ctrl+C, so nothing slow may load with it.

    def __getattr__(name: str) -> object:
        if name != "build":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from memory_match_site.scripting import build  # noqa: PLC0415

        return build

    def __dir__() -> list[str]:
        return [*globals(), "build"]
