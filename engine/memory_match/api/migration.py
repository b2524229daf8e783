"""Moving in what an earlier release stored."""

from memory_match.app.session import Session
from memory_match.storage.migration import adopt


def adopt_entries(session: Session, *, entries: dict[str, str]) -> list[str]:
    """Returns the keys that the page may remove, once this request's writes are stored."""
    return [key for key, text in entries.items() if adopt(session.device, key, text)]
