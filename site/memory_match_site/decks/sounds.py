"""Converting a user's recording to a short mono WAV with no metadata."""

import io
import wave
from collections.abc import Mapping
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from memory_match.decks.deck import (
    MAX_SOUND_MEGABYTES,
    MAX_SOUND_SECONDS,
    SOUND_RATE,
    check_sound_length,
)
from memory_match.errors import Refusal, check_file_size
from memory_match_site.decks.source import Original
from memory_match_site.errors import BuildError
from memory_match_site.messages import say

# Only these formats are allowed. Others, such as playlists, open further files or addresses.
_OPTIONS = {"format_whitelist": "mp3,mov,aac,wav,ogg,flac,matroska"}


def as_wavs(originals: Mapping[str, Original]) -> dict[str, bytes]:
    """Convert the sounds. The refusal names all that are too long, so that one fix is enough."""
    wavs, too_long = {}, []
    for key, original in originals.items():
        try:
            wavs[key] = as_wav(original)
        except Refusal as refusal:
            if refusal.code != "sound_too_long":
                raise
            too_long.append(original.name)
    if len(too_long) > 1:
        # A message cuts a long value short, so the names are added after it.
        advice = say("sounds-too-long", max=MAX_SOUND_SECONDS)
        raise BuildError(f"{advice} {', '.join(f'“{name}”' for name in too_long)}.")
    if too_long:
        raise Refusal("sound_too_long", name=too_long[0], max=MAX_SOUND_SECONDS)
    return wavs


def as_wav(original: Original) -> bytes:
    name, content = original
    size = content.stat().st_size if isinstance(content, Path) else len(content)
    check_file_size(name, size, MAX_SOUND_MEGABYTES)
    try:
        samples = _decode(name, content.read_bytes() if isinstance(content, Path) else content)
    except (av.FFmpegError, ValueError, IndexError) as error:
        raise Refusal("sound_file_unreadable", name=name) from error
    if not samples.any():
        raise Refusal("sound_file_silent", name=name)
    wav = io.BytesIO()
    with wave.open(wav, "wb") as writer:
        writer.setparams((1, samples.itemsize, SOUND_RATE, len(samples), "NONE", ""))
        writer.writeframes(samples.tobytes())
    return wav.getvalue()


def _decode(name: str, content: bytes) -> NDArray[np.int16]:
    resampler = av.AudioResampler("s16", "mono", SOUND_RATE)
    frames: list[av.AudioFrame] = []
    seconds = 0.0
    with av.open(io.BytesIO(content), "r", options=_OPTIONS, metadata_errors="ignore") as sound:
        for frame in sound.decode(audio=0):
            # Check the length while decoding, since a small file can hold hours of sound.
            seconds += frame.samples / frame.sample_rate
            check_sound_length(name, round(seconds, 1))
            frames += resampler.resample(frame)
    frames += resampler.resample(None)
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])
