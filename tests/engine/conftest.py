"""Tests that use `device` run twice: on CPython, and on the lean runtime that ships.

A HeldBackError means that a player would wait for the rest of the runtime. Add the case to
`toolchain/rehearsal.ts`.
"""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from memory_match.api.engine import Engine
from memory_match_site.toolchain.node import packages
from tests.engine.device import Device


@pytest.fixture(scope="session")
def lean_runtime(dist):
    script = Path(__file__).with_name("shipped_runtime.mjs")
    command = [shutil.which("node"), packages() / "tsx" / "dist" / "cli.mjs", script, dist]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as node:

        def send(tab, text):
            print(json.dumps([tab, text]), file=node.stdin, flush=True)
            reply = node.stdout.readline()
            assert not reply.startswith('{"crashed"'), f"{reply} from {text[:300]}"
            return reply

        yield send


@pytest.fixture(scope="session")
def shipped_engine(lean_runtime):
    def start(site):
        tab = int(lean_runtime(None, site))
        return lambda request: lean_runtime(tab, request)

    return start


@pytest.fixture(params=["cpython", "shipped"])
def device(request):
    return Device(
        Engine if request.param == "cpython" else request.getfixturevalue("shipped_engine")
    )
