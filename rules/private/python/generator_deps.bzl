"""The Python packages that the generator imports."""

load(":fetch.bzl", "fetch_wheel", "link_cache_entry")

_WHEELS = {
    "absl": struct(
        requirement = "absl-py==2.5.1",
        hashes = ["721200f2f0e9960f2ca9dc3a2a706b201f5f75d812c158f059cbbe29eeafbdb8"],
    ),
    "protobuf": struct(
        requirement = "protobuf==7.37.1",
        hashes = [
            "bd78ca54d30a0569dafd4230d20891906145c06a98343e83bf71b186fca81417",  # Linux x86-64
            "c494ba8431716cae99d878cf5c7bacb778e4037b0da3c9b060e93e799705801b",  # Linux Arm
            "e68478a816f168492354ee05fea56fd114ecf3d19014a9e8bd2afb15ecb82713",  # macOS
        ],
    ),
}

_BUILD = """\
load("{site_bzl}", "python_site")

[
    python_site(
        name = name,
        srcs = glob(
            [name + "_wheel/**/*.py", name + "_wheel/**/*.so"],
            allow_empty = True,
            exclude = ["**/testing/**"],
        ),
        root = name + "_wheel",
        visibility = ["//visibility:public"],
    )
    for name in {names}
]
"""

def _generator_deps_repository_impl(repository_ctx):
    for name, wheel in _WHEELS.items():
        entry = fetch_wheel(repository_ctx, wheel.requirement, wheel.hashes)
        link_cache_entry(repository_ctx, entry, name + "_wheel")
    repository_ctx.file("BUILD", _BUILD.format(site_bzl = Label(":site.bzl"), names = list(_WHEELS)))

generator_deps_repository = repository_rule(implementation = _generator_deps_repository_impl)
