import base64
import io
import json
import wave

import av
import numpy as np
import pytest
from PIL import Image

from memory_match.decks import serialize
from memory_match.decks.deck import SOUND_RATE, Aids, Face, Row, make_deck
from memory_match_site.decks import read_deck

CODECS = {"mp3": "mp3", "m4a": "aac", "wav": "pcm_s16le", "opus": "libopus", "flac": "flac"}


def record(path, pitch=440, seconds=0.5):
    tone = np.sin(2 * np.pi * pitch * np.arange(int(48_000 * seconds)) / 48_000) / 2
    frame = av.AudioFrame.from_ndarray(np.float32([tone, tone]), "fltp", "stereo")
    frame.sample_rate = 48_000
    with av.open(path, "w") as file:
        file.metadata["title"] = "Recorded at 12 Acacia Avenue"
        stream = file.add_stream(CODECS[path.suffix[1:].lower()], 48_000)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def pitch_of(wav):
    with wave.open(io.BytesIO(wav)) as file:
        assert file.getparams()[:3] == (1, 2, SOUND_RATE)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    assert len(wav) == 44 + samples.nbytes  # the header, and no other chunk
    return np.abs(np.fft.rfft(samples)).argmax() * SOUND_RATE / len(samples)


@pytest.mark.parametrize("suffix", CODECS)
def test_a_cell_that_names_a_sound_is_heard_without_its_metadata(tmp_path, check, suffix):
    assert b"Acacia" in record(tmp_path / f"woof.{suffix}").read_bytes()
    table = tmp_path / "pets.csv"
    table.write_text(f"WOOF.{suffix},dog\ncat,gato")
    assert check(table).pairs == [["woof", "dog"], ["cat", "gato"]]
    built = read_deck(table)
    assert pitch_of(built.sounds[built.deck.pairs[0][0].sound]) == pytest.approx(440, abs=3)
    assert built.deck.aids.sound_only[0]


def test_a_folder_pairs_each_picture_with_the_sound_of_its_name(tmp_path):
    for name, colour in (("cow", "red"), ("Dog", "blue")):
        Image.new("RGB", (8, 8), colour).save(tmp_path / f"{name}.png")
    record(tmp_path / "dog.mp3", 300)
    record(tmp_path / "bell.wav", 900)
    built = read_deck(tmp_path)
    kinds = [[(f.text, bool(f.picture), bool(f.sound)) for f in pair] for pair in built.deck.pairs]
    assert kinds == [
        [("bell", False, True)] * 2,
        [("cow", True, False)] * 2,
        [("Dog", True, False), ("dog", False, True)],
    ]
    assert pitch_of(built.sounds[built.deck.pairs[2][1].sound]) == pytest.approx(300, abs=3)


def test_a_deck_file_keeps_its_sounds_and_aids(tmp_path):
    name, aids = "0123456789abcdef", Aids((False, True), backs=True)
    rows = [Row(1, Face("dog", sound=name), Face("perro")), Row(2, Face("cat"), Face("gato"))]
    data = base64.b64encode(record(tmp_path / "a.wav").read_bytes()).decode()
    fields = json.loads(serialize.to_file(make_deck("Pets", rows, aids=aids)))
    fields["sounds"] = {name: f"data:audio/wav;base64,{data}"}
    (tmp_path / "a.json").write_text(json.dumps(fields))
    built = read_deck(tmp_path / "a.json")
    assert built.deck.aids == aids
    assert pitch_of(built.sounds[built.deck.pairs[0][0].sound]) == pytest.approx(440, abs=3)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: record(path, seconds=10), ""),
        (lambda path: record(path, seconds=10.5), "“a.mp3” is too long"),
        (lambda path: record(path, pitch=0), "“a.mp3” is silent"),
        (lambda path: path.write_bytes(b""), "“a.mp3” can’t be read as a sound"),
        (lambda path: path.write_bytes(bytes(20_000_001)), "“a.mp3” is "),
        (lambda path: Image.new("RGB", (8, 8)).save(path, "PNG"), "“a.mp3” can’t be read"),
        (lambda path: path.write_text("ffconcat version 1.0\nfile b.wav"), "“a.mp3” can’t be read"),
        (lambda path: path.parent, "Row 1 names “a.mp3”, which is not in"),
    ],
)
def test_a_sound_that_cannot_be_used_is_named(tmp_path, check, make, message):
    make(tmp_path / "a.mp3")
    record(tmp_path / "b.wav")
    (tmp_path / "pets.csv").write_text("a.mp3,dog\ncat,gato")
    refusal = check(tmp_path / "pets.csv").refusal
    assert refusal.startswith(message) if message else refusal == ""


def test_every_sound_that_is_too_long_is_named(tmp_path, check):
    for name, seconds in (("a.wav", 11), ("b.wav", 1), ("c.wav", 12)):
        record(tmp_path / name, seconds=seconds)
    assert check(tmp_path).refusal.endswith("Shorten or remove these: “a.wav”, “c.wav”.")
