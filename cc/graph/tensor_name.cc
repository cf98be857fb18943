#include "cc/graph/tensor_name.h"

#include <charconv>

namespace tfops {
namespace {

bool StartsWithDigit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

}  // namespace

// TensorFlow's function of this name knows no function bodies, and lets an
// index overflow.
std::optional<TensorName> ParseTensorName(std::string_view text) {
  TensorName name;
  name.is_control = !text.empty() && text[0] == '^';
  text.remove_prefix(name.is_control);
  size_t colon = text.find(':');
  name.node = text.substr(0, colon);
  if (name.node.empty()) return std::nullopt;
  if (colon == text.npos) return name;
  if (name.is_control) return std::nullopt;

  text.remove_prefix(colon + 1);
  if (!StartsWithDigit(text)) {
    colon = text.find(':');
    name.output = text.substr(0, colon);
    if (name.output.empty()) return std::nullopt;
    if (colon == text.npos) {
      name.index = TensorName::kWholeList;
      return name;
    }
    text.remove_prefix(colon + 1);
    if (!StartsWithDigit(text)) return std::nullopt;
  }
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, name.index);
  if (error != std::errc() || stop != end) return std::nullopt;
  return name;
}

}  // namespace tfops
