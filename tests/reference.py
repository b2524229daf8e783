"""Expected values, as worked out by calculate_reference.py."""

import json
from pathlib import Path

REFERENCE = json.loads(Path(__file__).with_suffix(".json").read_text())
