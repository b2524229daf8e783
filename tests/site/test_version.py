import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_package_has_the_version_of_the_changelogs_latest_entry():
    headings = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert headings[0] == project["version"]
    versions = [tuple(map(int, heading.split("."))) for heading in headings]
    assert versions == sorted(set(versions), reverse=True)
