load("//rules:defs.bzl", "tf_op_bindings", "tf_swift_test")

# Libraries that others have built: all those of the tensorflow-text wheel.
tf_op_bindings(
    name = "ops",
    op_libraries = ["@tensorflow_text//:op_libraries"],
    ops = [
        "CaseFoldUTF8",
        "RegexSplitWithOffsets",
        "Sentencepiece*",
        "TFText>*",
        "UnicodeDecode",
        "UnicodeEncode",
        "WhitespaceTokenizeWithOffsets",
    ],
    tags = ["manual"],
    tensorflow = "@tf",
)

tf_swift_test(
    name = "text_test",
    srcs = ["TextTests.swift"],
    deps = [":ops_swift"],
)
