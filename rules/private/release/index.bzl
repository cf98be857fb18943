"""A repository that lists the releases of the module extension, for `release_label`."""

def _release_index_impl(repository_ctx):
    repository_ctx.file("BUILD", 'exports_files(["releases.bzl"])\n')
    entries = ['"@{0}": Label("@{0}")'.format(name) for name in repository_ctx.attr.releases]
    repository_ctx.file("releases.bzl", "RELEASES = {" + ", ".join(entries) + "}\n")

release_index = repository_rule(implementation = _release_index_impl, attrs = {"releases": attr.string_list()})
