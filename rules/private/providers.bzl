"""What the generating rules hand to each other."""

ApiDefsInfo = provider(
    doc = "One layer of api_def files.",
    fields = {
        "files": "A depset of the files, and of generated directories of them.",
    },
)

TensorFlowInfo = provider(
    doc = "The generator's inputs for one TensorFlow version.",
    fields = {
        "api_defs": "The `ApiDefsInfo` to use when a target names none.",
        "registry": "The file that holds the version's `OpList`.",
        "version": "The version, such as `2.22.1`.",
    },
)
