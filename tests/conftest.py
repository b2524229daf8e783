import os

import pytest
from filelock import FileLock
from hypothesis import settings

from memory_match_site.builder import build
from memory_match_site.decks import converted
from memory_match_site.toolchain import labels

_PRIVILEGE_NOT_HELD = 1314

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
labels.load()  # for the tests that run the engine without the generator


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The standard game, built once for all workers."""
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "dist"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _own_media_cache(tmp_path_factory):
    """Each run converts its pictures afresh, and leaves none in the user's cache."""
    media = tmp_path_factory.mktemp("cache") / "media"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(converted, "folder", lambda: media)
        yield


@pytest.fixture
def symlink():
    def make(link, target):
        try:
            link.symlink_to(target, target_is_directory=target.is_dir())
        except OSError as error:
            if getattr(error, "winerror", None) != _PRIVILEGE_NOT_HELD:
                raise
            pytest.skip("this Windows account may not make symbolic links")

    return make
