"""TFLite's and FlatBuffers' headers, from Debian unstable. No wheel has them."""

_PACKAGES = {"libflatbuffers-dev": "23.5.26", "libtensorflow-lite-dev": "2.14.1"}
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"

_BUILD = """\
load("{defs_bzl}", "cc_library")

cc_library(
    name = "headers",
    defines = ["FLATBUFFERS_LOCALE_INDEPENDENT=0"],  # With it, FlexBuffers needs no library.
    includes = ["include"],
    textual_hdrs = glob([
        "include/flatbuffers/*.h",
        "include/tensorflow/lite/*.h",
        "include/tensorflow/lite/c/*.h",
        "include/tensorflow/lite/core/c/*.h",
    ]),
    visibility = ["//visibility:public"],
)
"""

def _give_up(cause):
    fail("could not fetch TFLite's headers: {}. Or give your own as `tflite` of tf_custom_op_library.".format(cause))

def _run(repository_ctx, arguments):
    result = repository_ctx.execute(arguments, working_directory = "apt")
    if result.return_code:
        _give_up("{} failed: {}".format(arguments[0], result.stderr.strip()))
    return result.stdout.strip()

def _mirror(repository_ctx):
    configured = _run(repository_ctx, ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"])
    mirrors = [uri for uri in configured.splitlines() if uri.rstrip("/").endswith("/debian")]
    return mirrors[0] if mirrors else _give_up("apt has no Debian mirror; set TFOPS_DEBIAN_MIRROR to the address of one")

def _tflite_headers_repository_impl(repository_ctx):
    if not repository_ctx.which("apt-get") or not repository_ctx.path(_KEYRING).exists:
        _give_up("that takes apt-get and the package debian-archive-keyring")
    repository_ctx.report_progress("Fetching TFLite's headers")
    for directory in ["lists", "archives"]:
        repository_ctx.file("apt/{}/partial/.keep".format(directory))
    mirror = repository_ctx.getenv("TFOPS_DEBIAN_MIRROR") or _mirror(repository_ctx)
    repository_ctx.file("apt/sources.list", "deb [signed-by={}] {} unstable main\n".format(_KEYRING, mirror))

    # apt has a state of its own here, and installs nothing.
    # The system's hooks would act on the system's state.
    repository_ctx.file("apt/apt.conf", "#clear APT::Update::Post-Invoke; #clear APT::Update::Post-Invoke-Success;\n")
    state = str(repository_ctx.path("apt"))
    apt_get = ["apt-get", "-qq", "--config-file=apt.conf"] + ["--option=" + option for option in [
        "APT::Sandbox::User=" + _run(repository_ctx, ["id", "-un"]),
        "Dir::Cache=" + state,
        "Dir::Etc::SourceList={}/sources.list".format(state),
        "Dir::Etc::SourceParts=/dev/null",
        "Dir::State::Lists={}/lists".format(state),
        "Dir::State::Status=/dev/null",
    ]]
    _run(repository_ctx, apt_get + ["update", "--error-on=any"])
    _run(repository_ctx, apt_get + ["download"] + list(_PACKAGES))
    for file in repository_ctx.path("apt").readdir():
        if file.basename.endswith(".deb"):
            package, version, _ = file.basename.split("_")
            if not version.startswith(_PACKAGES[package]):
                _give_up("Debian unstable has {} {}, not {}".format(package, version, _PACKAGES[package]))
            _run(repository_ctx, ["dpkg-deb", "--extract", file, "root"])
    _run(repository_ctx, ["mv", "root/usr/include", ".."])
    repository_ctx.delete("apt")
    repository_ctx.file("BUILD", _BUILD.format(defs_bzl = Label("@rules_cc//cc:defs.bzl")))

tflite_headers_repository = repository_rule(implementation = _tflite_headers_repository_impl)
