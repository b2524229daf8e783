"""Failures that a person can fix, and the one line that describes each."""

from pathlib import Path

from memory_match.errors import Refusal


class BuildError(Exception):
    """A failure that is shown as one line, without a traceback."""


class SettingError(BuildError):
    """A fault in one key of the configuration."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}")
        self.problem = problem

    def in_file(self, path: Path | None) -> BuildError:
        """Name the file and the key. With no file the setting was a flag, so name neither."""
        return BuildError(f"{path}: {self}" if path else self.problem)


FIXABLE = (BuildError, Refusal, OSError)


def describe(error: Exception) -> str:
    if isinstance(error, Refusal):
        from memory_match_site.messages import explain  # noqa: PLC0415 - slow to import

        return explain(error)
    if isinstance(error, OSError):
        return f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}."
    return str(error)
