// Reads seeded corruptions of an attr buffer, under AddressSanitizer.

#include <cstdio>
#include <optional>
#include <random>
#include <string>

#include "cc/kernel/tflite_attrs.h"
#include "flatbuffers/flexbuffers.h"
#include "tests/custom_op/portable_shim.h"

namespace {

using tfops::custom::EchoAttrs;
namespace internal = tfops::kernel::internal;

std::string ValidBuffer(size_t text_size) {
  flexbuffers::Builder builder;
  builder.Map([&] {
    builder.String("text", std::string(text_size, 't'));
    builder.Int("count", 7);
    builder.Float("scale", 0.5f);
    builder.Bool("flag", true);
    builder.Int("dtype", 2);
    builder.String("op", "max");
    builder.TypedVector("texts", [&] {
      builder.String(std::string("a\0b", 3));
      builder.String(std::string(text_size, 's'));
    });
    builder.TypedVector("counts", [&] { builder.Int(1 << 20); });
    builder.TypedVector("scales", [&] { builder.Float(1.5f); });
  });
  builder.Finish();
  return {builder.GetBuffer().begin(), builder.GetBuffer().end()};
}

// Every byte of the string attrs, or nothing if the buffer is refused.
std::optional<std::string> ReadStrings(const std::string& buffer) {
  const internal::KernelSpec spec = {&EchoAttrs::kSpec, nullptr, nullptr};
  internal::TfLiteAttrs source(buffer);
  internal::Node node(spec);
  if (!source.Bind(node, 1, 1).ok()) return std::nullopt;
  const auto& attrs = *static_cast<const EchoAttrs::Attrs*>(
      node.MakeContext(nullptr, {}).attrs);
  std::string strings(attrs.text);
  for (std::string_view text : attrs.texts) strings += text;
  return strings;
}

}  // namespace

int main() {
  std::mt19937 random(1);
  int accepted = 0;
  int refused = 0;
  for (const size_t text_size : {0, 3, 300}) {
    const std::string valid = ValidBuffer(text_size);
    if (ReadStrings(valid) != std::string(text_size, 't') +
                                  std::string("a\0b", 3) +
                                  std::string(text_size, 's')) {
      std::puts("A valid buffer was misread.");
      return 1;
    }
    for (int round = 0; round < 50000; ++round) {
      std::string buffer = valid;
      for (int edits = 1 + random() % 4; edits > 0; --edits) {
        buffer[random() % buffer.size()] =
            random() % 2 ? random() : random() % 48;
      }
      if (round % 10 == 0)
        buffer.erase(random() % buffer.size(), random() % 20);
      ++(ReadStrings(buffer) ? accepted : refused);
    }
  }
  std::printf("%d accepted, %d refused\n", accepted, refused);
  return accepted == 0 || refused == 0;
}
