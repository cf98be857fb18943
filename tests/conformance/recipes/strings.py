"""Byte strings, Unicode and regular expressions."""

import zlib

from tests.conformance.vocabulary import raw, x

_TEXT = ["Hello, wörld", "", " a  b,c ", "日本語"]
_BROKEN = [*_TEXT, b"a\xff\x01"]
_NGRAMS = {"separator": " ", "ngram_widths": [1, 3], "left_pad": "<", "right_pad": ">"}
_FORMAT = {"template": '"\\({})" {}\n', "placeholder": "{}", "summarize": 1}

RECIPES = {
    "StringStrip StringLength EncodeBase64": lambda op: [op(_TEXT), op(x(2, 4))],
    "StringLower StringUpper": lambda op: [op(_TEXT), op(_TEXT, encoding="utf-8")],
    "DecodeBase64": lambda op: op(raw.EncodeBase64(x(6))),
    "DecodeCompressed": lambda op: [
        op(x(3)),
        op([zlib.compress(b"\0\xff" * 99)], compression_type="ZLIB"),
    ],
    "StringJoin": lambda op: [op([x(3), x()]), op([x(3), x(3)], separator="\0é")],
    "ReduceJoin": lambda op: [op(x(2, 3), [1]), op(x(2, 3), [0], separator=", ")],
    "UnsortedSegmentJoin": lambda op: [
        op(x(3), [1, 0, 1], 2),
        op(x(3), [1, 0, 1], 2, separator="-"),
    ],
    "StringSplit": lambda op: op(_TEXT, " ,"),
    "StringSplitV2": lambda op: [op(_TEXT, " "), op(_TEXT, " ", maxsplit=1)],
    "Substr": lambda op: op(["wörld", "日本語"], 1, 2),
    "StringNGrams": lambda op: op(_TEXT, [0, 1, 4], pad_width=1, **_NGRAMS),
    "StringFormat": lambda op: [op([[1, 2]]), op([list(range(9)), "a"], **_FORMAT)],
    "StringToNumber": lambda op: op(["12", " 7 "]),
    "StringToHashBucket StringToHashBucketFast": lambda op: op(x(6), num_buckets=2**40),
    "StringToHashBucketStrong": lambda op: op(x(6), num_buckets=1000, key=[2**62, -5]),
    "RegexFullMatch": lambda op: op(_TEXT, ".*,.*"),
    "StaticRegexFullMatch": lambda op: op(_TEXT, pattern=".*ö.*"),
    "RegexReplace": lambda op: op(_TEXT, "([lb])", r"<\1>"),
    "StaticRegexReplace": lambda op: op(_TEXT, pattern="([lb])", rewrite=r"<\1>"),
    "UnicodeDecode UnicodeDecodeWithOffsets": lambda op: [
        op(_BROKEN, input_encoding="UTF-8"),
        op(_BROKEN, input_encoding="UTF-8", replacement_char=63),
    ],
    "UnicodeEncode": lambda op: [
        op([72, 246, 0x1F600, 0xD800], [0, 1, 4]),
        op([72, 0xD800], [0, 2], replacement_char=63),
    ],
    "UnicodeTranscode": lambda op: [
        op(_BROKEN, input_encoding="UTF-8"),
        op(_BROKEN, input_encoding="UTF-8", replacement_char=63),
    ],
    "UnicodeScript": lambda op: op([72, 0x3B1, 0x65E5]),
    "DecodeRaw": lambda op: op([bytes([0, 1, 1, 0] * 4)] * 2),
    "DecodePaddedRaw": lambda op: op([bytes([0, 1, 1, 0] * 2), bytes(range(20))], 16),
    "ShardedFilename": lambda op: op("part", 3, 12),
    "ShardedFilespec": lambda op: op("part", 12),
}
