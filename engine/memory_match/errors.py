"""How the engine refuses a person's input."""


class Refusal(Exception):
    """Input that cannot be used. The site turns the code and the facts into a sentence."""

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts


def check_file_size(name: str, size: int, max_megabytes: int) -> None:
    if size > max_megabytes * 10**6:
        raise Refusal("file_too_large", name=name, max=max_megabytes)


def excerpt(text: str, limit: int = 40) -> str:
    """Enough of a person's input to recognise it in a message."""
    return text if len(text) <= limit else text[:limit] + "…"
