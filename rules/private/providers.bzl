"""What the generating rules hand to each other."""

ApiDefsInfo = provider(
    doc = "One layer of api_def files.",
    fields = {
        "files": "A depset of the files, and of generated directories of them.",
    },
)

OpLibraryInfo = provider(
    doc = "What a tf_custom_op_library tells the generator, which then need not load it.",
    fields = {
        "api_defs": "A list of the api_def files and directories that document its ops.",
        "registry": "The file that holds its `OpList`.",
        "version": "The TensorFlow version that it is built for.",
    },
)

TensorFlowInfo = provider(
    doc = "The generator's inputs for one TensorFlow version.",
    fields = {
        "api_defs": "The `ApiDefsInfo` to use when a target names none.",
        "libraries": "The wheel's shared libraries; empty if the release has no wheel.",
        "registry": "The file that holds the version's `OpList`.",
        "version": "The version, such as `2.22.1`.",
    },
)

OpBindingsInfo = provider(
    doc = "What a `tf_op_bindings` generates from.",
    fields = {
        "flags": "The `Args` that name the inputs and the selection.",
        "inputs": "A depset of those inputs.",
    },
)
