"""The kinds of file that people give as a list but that are not plain text."""

from memory_match.errors import Refusal


def check_text_file(name: str) -> None:
    """Refuse a file whose name shows that it is not a text table, with advice for its kind."""
    lower = name.lower()
    if lower.endswith((".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf")):
        raise Refusal("list_is_document", name=name)
    if lower.endswith((".xlsx", ".xlsm", ".xls", ".ods", ".numbers")):
        raise Refusal("list_is_workbook", name=name)
    if lower.endswith(".json"):
        raise Refusal("list_is_json")
