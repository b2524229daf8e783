"""Tests that use `device` run twice: on CPython, and on the trimmed runtime that ships."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from memory_match.api.engine import Engine
from tests.engine.device import Device


@pytest.fixture(scope="session")
def shipped_engine(dist):
    command = [shutil.which("node"), Path(__file__).with_name("shipped_runtime.mjs"), dist]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as node:

        def send(tab, text):
            print(json.dumps([tab, text]), file=node.stdin, flush=True)
            return node.stdout.readline()

        def start(site):
            tab = int(send(None, site))
            return lambda request: send(tab, request)

        yield start


@pytest.fixture(params=["cpython", "shipped"])
def device(request):
    return Device(
        Engine if request.param == "cpython" else request.getfixturevalue("shipped_engine")
    )
