"""A short video for the endurance run, since an exhibit may have none of its own."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.story import Scene

_SECONDS = 3
_FRAMES_A_SECOND = 10
_SAMPLES_A_SECOND = 8000
_SIZE = (320, 180)


def write_sample(path: Path) -> None:
    """A brightening grey, with a silent soundtrack."""
    import av

    with av.open(str(path), "w") as container:
        video = container.add_stream("mpeg4", _FRAMES_A_SECOND)
        audio = container.add_stream("aac", _SAMPLES_A_SECOND)
        video.codec_context.width, video.codec_context.height = _SIZE
        for index in range(_SECONDS * _FRAMES_A_SECOND):
            image = Image.new("RGB", _SIZE, (8 * index,) * 3)
            frame = av.VideoFrame.from_image(image)  # type: ignore[no-untyped-call, unused-ignore]
            container.mux(video.encode(frame))
        silence = av.AudioFrame("s16", "mono", _SECONDS * _SAMPLES_A_SECOND)
        silence.sample_rate = _SAMPLES_A_SECOND
        silence.planes[0].update(bytes(2 * silence.samples))
        container.mux([*video.encode(), *audio.encode(silence), *audio.encode()])


def with_video(exhibit: Exhibit, path: Path) -> Exhibit:
    """Its first story gains a last scene."""
    name, story = next(iter(exhibit.stories.items()))
    scene = Scene(text=story.title, video=path, alt=story.fossil.alt, credit=story.fossil.credit)
    story = replace(story, scenes={**story.scenes, path.name: scene})
    return replace(exhibit, stories={**exhibit.stories, name: story})
