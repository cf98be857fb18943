"""Image and audio codecs, resizing, colors and boxes."""

import struct

import tensorflow as tf

from tests.conformance.vocabulary import const, pos, raw, wide, x

_BOXES = [[0, 0, 0.6, 0.6], [0.1, 0.1, 0.6, 0.7], [0.5, 0.5, 1, 1]]
_TRANSFORM = [[1, 0.2, 1, 0.1, 1, -1, 0, 0]]
_SAMPLING = {"aspect_ratio_range": [0.5, 2.0], "area_range": [0.2, 0.8], "max_attempts": 20}
_JPEG_OPTIONS = {"channels": 1, "acceptable_fraction": 0.5, "dct_method": "INTEGER_ACCURATE"}

_BMP = b"BM" + struct.pack("<I4xIIiiHH24x", 70, 54, 40, 2, 2, 1, 24) + bytes(range(16))
# Two pixels from a palette of two colors.
_GIF = b"GIF89a\2\0\1\0\x80\0\0\x10\x20\x30\xf0\xe0\xd0,\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;"


def _lossless_webp():
    """Two pixels, which take no bits, because each of the five prefix codes has one symbol."""
    fields = [(0x2F, 8), (1, 14), (0, 14), (1, 1), (0, 3), (0, 3)]
    for symbol in (40, 200, 90, 255, 0):
        fields += [(0b101, 3), (symbol, 8)]
    bits = "".join(f"{value:0{width}b}" for value, width in reversed(fields))
    stream = int(bits, 2).to_bytes(16, "little")
    return b"RIFF" + struct.pack("<I4s4sI", 28, b"WEBP", b"VP8L", 16) + stream


def _picture():
    return const(wide(8, 8, 3), tf.uint8)


def _jpeg():
    return raw.EncodeJpeg(_picture())


def _png():
    return raw.EncodePng(_picture())


RECIPES = {
    "EncodeJpeg": lambda op: [
        op(wide(8, 8, 3)),
        op(wide(8, 8, 3), quality=40, x_density=72, y_density=96, xmp_metadata="<x/>"),
    ],
    "EncodeJpegVariableQuality": lambda op: op(wide(8, 8, 3), 40),
    "EncodePng": lambda op: [op(wide(4, 4, 3)), op(wide(4, 4, 1), compression=0)],
    "DecodeJpeg": lambda op: [op(_jpeg()), op(_jpeg(), ratio=2, **_JPEG_OPTIONS)],
    "DecodeAndCropJpeg": lambda op: [
        op(_jpeg(), [1, 2, 4, 3]),
        op(_jpeg(), [1, 1, 2, 2], ratio=2, **_JPEG_OPTIONS),
    ],
    "ExtractJpegShape": lambda op: op(_jpeg()),
    "DecodePng": lambda op: [op(_png()), op(_png(), channels=1)],
    "DecodeImage": lambda op: [op(_png()), op(_jpeg(), channels=1), op(_GIF)],
    "DecodeBmp": lambda op: [op(_BMP), op(_BMP, channels=4)],
    "DecodeGif": lambda op: op(_GIF),
    "DecodeWebP": lambda op: [op(_lossless_webp()), op(_lossless_webp(), channels=4)],
    "ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor": lambda op: op(
        x(1, 3, 4, 2), [5, 3]
    ),
    "ResizeBicubicGrad ResizeBilinearGrad": lambda op: op(x(1, 5, 3, 2), x(1, 3, 4, 2)),
    "ResizeNearestNeighborGrad": lambda op: op(x(1, 5, 3, 2), [3, 4]),
    "ScaleAndTranslate": lambda op: [
        op(x(1, 3, 4, 2), [5, 3], [1.5, 0.8], [0.5, 0]),
        op(x(1, 3, 4, 2), [5, 3], [1.5, 0.8], [0.5, 0], kernel_type="box"),
    ],
    "ScaleAndTranslateGrad": lambda op: [
        op(x(1, 5, 3, 2), x(1, 3, 4, 2), [1.5, 0.8], [0.5, 0]),
        op(x(1, 5, 3, 2), x(1, 3, 4, 2), [1.5, 0.8], [0.5, 0], kernel_type="box"),
    ],
    "CropAndResize": lambda op: [
        op(x(1, 4, 4, 1), _BOXES, [0, 0, 0], [2, 2]),
        op(x(1, 4, 4, 1), [[0, 0, 2, 2]], [0], [2, 2], extrapolation_value=7.0),
    ],
    "CropAndResizeGradBoxes": lambda op: op(x(1, 2, 2, 1), x(1, 4, 4, 1), _BOXES[:1], [0]),
    "CropAndResizeGradImage": lambda op: op(x(1, 2, 2, 1), _BOXES[:1], [0], [1, 4, 4, 1]),
    "ImageProjectiveTransformV2": lambda op: [
        op(x(1, 4, 4, 1), _TRANSFORM, [3, 5], interpolation="NEAREST"),
        op(x(1, 4, 4, 1), _TRANSFORM, [3, 5], interpolation="BILINEAR", fill_mode="WRAP"),
    ],
    "ImageProjectiveTransformV3": lambda op: [
        op(x(1, 4, 4, 1), _TRANSFORM, [3, 5], 1, interpolation="NEAREST"),
        op(x(1, 4, 4, 1), _TRANSFORM, [3, 5], 1, interpolation="BILINEAR", fill_mode="WRAP"),
    ],
    # Glimpses stay inside the image: outside it they are unseeded noise.
    "ExtractGlimpse ExtractGlimpseV2": lambda op: [
        op(x(1, 8, 8, 1), [2, 2], [[0.3, 0.4]], centered=True),
        op(x(1, 8, 8, 1), [2, 2], [[1, 1]], centered=False, uniform_noise=False, noise="zero"),
    ],
    "RGBToHSV HSVToRGB": lambda op: op(pos(2, 2, 3)),
    "AdjustContrastv2 AdjustHue AdjustSaturation": lambda op: op(pos(1, 2, 2, 3), 0.3),
    "DrawBoundingBoxes": lambda op: op(pos(1, 6, 6, 3), [_BOXES]),
    "DrawBoundingBoxesV2": lambda op: op(pos(1, 6, 6, 3), [_BOXES], pos(2, 4)),
    "NonMaxSuppression": lambda op: [
        op(_BOXES, pos(3), 3),
        op(_BOXES, pos(3), 3, iou_threshold=0.9),
    ],
    "NonMaxSuppressionV2": lambda op: op(_BOXES, pos(3), 3, 0.5),
    "NonMaxSuppressionV3 NonMaxSuppressionV4": lambda op: op(_BOXES, pos(3), 3, 0.5, 0.1),
    "NonMaxSuppressionV5": lambda op: op(_BOXES, pos(3), 3, 0.5, 0.1, 0.5),
    "NonMaxSuppressionWithOverlaps": lambda op: op(pos(3, 3), pos(3), 3, 0.5, 0.1),
    "CombinedNonMaxSuppression": lambda op: op(
        [[[box] for box in _BOXES]], pos(1, 3, 2), 2, 5, 0.5, 0.1
    ),
    "SampleDistortedBoundingBox": lambda op: [
        op([90, 80, 3], [_BOXES], seed=1),
        op([90, 80, 3], [_BOXES], seed=1, seed2=2, min_object_covered=0.5, **_SAMPLING),
    ],
    "SampleDistortedBoundingBoxV2": lambda op: [
        op([90, 80, 3], [_BOXES], 0.2, seed=1),
        op([90, 80, 3], [_BOXES], 0.2, seed=1, seed2=2, **_SAMPLING),
    ],
    "StatelessSampleDistortedBoundingBox": lambda op: [
        op([90, 80, 3], [_BOXES], 0.2, [1, 2]),
        op([90, 80, 3], [_BOXES], 0.2, [1, 2], **_SAMPLING),
    ],
    "EncodeWav": lambda op: op(pos(8, 2), 8000),
    "DecodeWav": lambda op: [
        op(raw.EncodeWav(pos(8, 2), 8000)),
        op(raw.EncodeWav(pos(8, 2), 8000), desired_channels=1, desired_samples=10),
    ],
    "AudioSpectrogram": lambda op: op(x(32, 1), window_size=8, stride=4),
    "Mfcc": lambda op: [
        op(pos(1, 2, 257), 16000),
        op(
            pos(1, 2, 257),
            16000,
            upper_frequency_limit=3000.0,
            lower_frequency_limit=100.0,
            filterbank_channel_count=10,
            dct_coefficient_count=4,
        ),
    ],
}
