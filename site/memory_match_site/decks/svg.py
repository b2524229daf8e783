"""Drawing SVGs in a child process, since even a tiny SVG can hang or crash the renderer."""

import pickle
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

from memory_match.decks.deck import MAX_MEGAPIXELS
from memory_match.errors import Refusal, check_file_size
from memory_match_site import progress
from memory_match_site.decks.source import Original

MAX_SVG_MEGABYTES = 20
MAX_SECONDS = 6
_COMMAND = (sys.executable, "-P", "-m", "memory_match_site.decks.svg_drawing")


class Drawer:
    """Draws every SVG in one child process, which takes longer to start than most drawings."""

    def __init__(self) -> None:
        self._child: Popen[bytes] | None = None

    def png(self, original: Original) -> bytes:
        name = original.name
        check_file_size(name, original.size(), MAX_SVG_MEGABYTES)
        request = (original.read(), MAX_SECONDS)
        child = self._child = self._child or Popen(
            _COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        assert child.stdin
        assert child.stdout
        try:
            pickle.dump(request, child.stdin)
            child.stdin.flush()
            png, lost_links, fault = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise Refusal("svg_too_complex", name=name) from error
        if fault == "too large":
            raise Refusal("picture_too_large", name=name, max=MAX_MEGAPIXELS)
        if fault:
            raise Refusal("picture_unreadable", name=name)
        if lost_links:
            progress.say(f"Drew “{name}” without the other files that it links to.")
        return bytes(png)

    def close(self) -> None:
        if self._child:
            with suppress(OSError), self._child:  # closes its pipes, and waits for it
                self._child.kill()
