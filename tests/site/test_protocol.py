from memory_match_site.toolchain import protocol


def test_the_pages_types_are_those_of_the_engine():
    assert protocol.PATH.read_text("utf-8") == protocol.declarations(), "Run `make protocol`."
