"""Writes what offers custom ops to TFLite: their registrations, and an external delegate."""

from tfopgen.cc import syntax
from tfopgen.cc.kernel_shim import BANNER, kernel_of
from tfopgen.model import Attr, AttrKind, Catalog
from tfopgen.naming import upper_camel

_HEADER = """\
{banner}
#pragma once

struct TfLiteRegistration;

namespace tfops::lite {{

{functions}
// Adds all of these ops to a `tflite::MutableOpResolver`.
template <typename Resolver>
void Add{library}(Resolver& resolver) {{
{additions}}}

}}  // namespace tfops::lite
"""

_REGISTRATIONS = """\
{banner}
#include "{library}_tflite.h"

#include "cc/kernel/tflite_library.h"

{kernels}
{functions}"""

_DELEGATE = """\
{banner}
#include "cc/kernel/tflite_library.h"

{kernels}
#pragma GCC visibility push(default)

extern "C" TfLiteDelegate* tflite_plugin_create_delegate(
    const char* const*, const char* const*, size_t, void (*)(const char*)) {{
  return tfops::kernel::internal::NewDelegate({{
{specs}  }});
}}

extern "C" void tflite_plugin_destroy_delegate(TfLiteDelegate* delegate) {{
  tfops::kernel::internal::DeleteDelegate(delegate);
}}

#pragma GCC visibility pop
"""


def is_dropped_by_converter(attr: Attr) -> bool:
    if attr.is_list:
        return attr.kind not in (AttrKind.STRING, AttrKind.INT, AttrKind.FLOAT)
    return attr.kind is AttrKind.SHAPE


def render_tflite_shim(catalog: Catalog, library: str) -> dict[str, str]:
    """The text of each file, by its name."""
    structs = sorted(syntax.struct_names(catalog).items())

    def each(line: str) -> str:
        return "".join(
            [line.format(op=op, struct=name, kernel=kernel_of(name)) for op, name in structs]
        )

    kernels = each("TFOPS_DECLARE_KERNEL({struct});\n")
    return {
        f"{library}_tflite.h": _HEADER.format(
            banner=BANNER,
            library=upper_camel(library),
            functions=each("const TfLiteRegistration* Register_{struct}();\n"),
            additions=each('  resolver.AddCustom("{op}", Register_{struct}());\n'),
        ),
        f"{library}_tflite.cc": _REGISTRATIONS.format(
            banner=BANNER,
            library=library,
            kernels=kernels,
            functions=each(
                "const TfLiteRegistration* tfops::lite::Register_{struct}() {{\n"
                "  return tfops::kernel::internal::RegistrationOf<tfops::custom::{struct}>();\n"
                "}}\n"
            ),
        ),
        f"{library}_delegate.cc": _DELEGATE.format(
            banner=BANNER, kernels=kernels, specs=each("      &{kernel},\n")
        ),
    }
