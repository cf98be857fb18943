#include "examples/inspect_model/json.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cc/graph/constant.h"
#include "cc/graph/status_macros.h"

namespace inspect_model {
namespace {

using Json = absl::StatusOr<std::string>;

// Keeps the text of one node small, whatever its few values expand to.
constexpr size_t kMaxConstantBytes = size_t{16} << 20;

bool IsUtf8(std::string_view bytes) {
  constexpr uint32_t kLeast[] = {0, 0x80, 0x800, 0x10000};
  for (size_t i = 0; i < bytes.size();) {
    const uint8_t lead = bytes[i++];
    if (lead < 0x80) continue;
    const size_t more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (more == 0 || lead > 0xF4 || more > bytes.size() - i) return false;
    uint32_t code = lead & 0x3F >> more;
    for (const char byte : bytes.substr(i, more)) {
      if ((byte & 0xC0) != 0x80) return false;
      code = code << 6 | (byte & 0x3F);
    }
    if (code < kLeast[more] || code > 0x10FFFF || code >> 11 == 0xD800 >> 11)
      return false;
    i += more;
  }
  return true;
}

// JSON has no numbers for these three, so they are the strings "nan", "inf" and
// "-inf".
template <typename Float>
std::string FloatJson(Float value) {
  if (!std::isfinite(value))
    return std::isnan(value) ? R"("nan")"
           : value > 0       ? R"("inf")"
                             : R"("-inf")";
  char text[32];
  return {text, std::to_chars(text, std::end(text), value).ptr};
}

// The overloads are members so that they can call each other in any order.
struct Writer {
  static Json Write(std::string_view value) { return StringJson(value); }
  static Json Write(int64_t value) { return absl::StrCat(value); }
  static Json Write(uint64_t value) { return absl::StrCat(value); }
  static Json Write(float value) { return FloatJson(value); }
  static Json Write(double value) { return FloatJson(value); }
  static Json Write(bool value) {
    return std::string(value ? "true" : "false");
  }
  static Json Write(tfops::DataType dtype) {
    return StringJson("DT_" +
                      absl::AsciiStrToUpper(tfops::DataTypeName(dtype)));
  }
  static Json Write(tfops::Shape shape) {
    return shape.has_rank() ? Write(shape.dims()) : std::string("null");
  }

  template <typename Range>
  static auto Write(const Range& values) -> decltype(values.begin(), Json()) {
    std::vector<std::string> items;
    for (const auto& value : values) {
      TFOPS_LET(item, Write(value));
      items.push_back(std::move(item));
    }
    return "[" + absl::StrJoin(items, ", ") + "]";
  }

  template <typename T>
  static Json Write(const absl::StatusOr<T>& value) {
    return value.ok() ? Write(*value) : value.status();
  }

  static Json Write(tfops::TensorAttr tensor) {
    const tfops::Shape shape = tfops::ShapeOf(tensor);
    if (shape.NumElements() > kMaxValues)
      return Header(tfops::DataTypeOf(tensor), shape) + "}";
    return Write(tfops::Constant::Decode(tensor, kMaxConstantBytes));
  }

  static Json Write(const std::optional<tfops::Constant>& element) {
    return element ? Write(*element) : std::string("null");
  }

  static Json Write(const tfops::Constant& constant) {
    const std::string header = Header(constant.dtype(), constant.shape());
    if (constant.size() > kMaxValues) return header + "}";
    TFOPS_LET(values, Values(constant));
    return absl::StrCat(header, R"(, "values": )", values, "}");
  }

  static Json Write(const tfops::TensorList& list) {
    TFOPS_LET(elements, Write(list.elements));
    return absl::StrCat(R"({"element_dtype": )", *Write(list.element_dtype),
                        R"(, "element_shape": )", *Write(list.element_shape),
                        R"(, "elements": )", elements, "}");
  }

  static Json Write(tfops::FuncAttr function) {
    TFOPS_LET(attrs, Attrs(function, tfops::AttrNames(function)));
    return absl::StrCat(R"({"name": )",
                        StringJson(tfops::FunctionName(function)),
                        R"(, "attrs": )", attrs, "}");
  }

  static std::string Header(tfops::DataType dtype, tfops::Shape shape) {
    return absl::StrCat(R"({"dtype": )", *Write(dtype), R"(, "shape": )",
                        *Write(shape));
  }

  static Json Values(const tfops::Constant& constant) {
    if (constant.dtype() == tfops::DataType::kVariant)
      return Write(constant.TensorLists());
    if (constant.dtype() == tfops::DataType::kBool)
      return Write(constant.Values<bool>());
    if (constant.dtype() == tfops::DataType::kUint64)
      return Write(constant.Values<uint64_t>());
    if (const auto strings = constant.Strings(); strings.ok())
      return Write(*strings);
    if (const auto ints = constant.AsInts(); ints.ok()) return Write(*ints);
    return Write(constant.AsDoubles());
  }

  template <typename Owner>
  static Json Attrs(const Owner& owner,
                    const std::vector<std::string_view>& names) {
    std::vector<std::string> members;
    for (std::string_view name : names) {
      TFOPS_LET(value, tfops::GetAttrValue(owner, name));
      const Json json = AttrJson(value);
      if (!json.ok()) return Blame(owner, name, json.status());
      members.push_back(
          StringJson(IsUtf8(name) ? name : absl::CHexEscape(name)) + ": " +
          *json);
    }
    return "{" + absl::StrJoin(members, ", ") + "}";
  }

  static absl::Status Blame(tfops::FuncAttr, std::string_view,
                            const absl::Status& cause) {
    return cause;
  }
  static absl::Status Blame(const tfops::Node& node, std::string_view attr,
                            const absl::Status& cause) {
    return node.Error(
        absl::StrCat("attr '", absl::CHexEscape(attr), "': ", cause.message()));
  }
};

}  // namespace

std::string StringJson(std::string_view bytes) {
  if (!IsUtf8(bytes))
    return R"({"base64": ")" + absl::Base64Escape(bytes) + R"("})";
  std::string json = "\"";
  for (const char byte : bytes) {
    if (absl::ascii_iscntrl(byte)) {
      absl::StrAppend(&json, "\\u", absl::Hex(byte, absl::kZeroPad4));
      continue;
    }
    if (byte == '"' || byte == '\\') json += '\\';
    json += byte;
  }
  return json + "\"";
}

Json AttrJson(const tfops::AttrValue& value) {
  return std::visit([](const auto& held) { return Writer::Write(held); },
                    value);
}

Json NodeJson(const tfops::Graph& graph, const tfops::Node& node) {
  TFOPS_RETURN_IF_ERROR(node.input_status());
  std::vector<std::string> inputs;
  for (tfops::Endpoint input : node.inputs())
    inputs.push_back(StringJson(input.ToString()));
  for (tfops::Endpoint input : node.control_inputs())
    inputs.push_back(StringJson(absl::StrCat("^", input.node)));
  std::vector<std::string_view> names = tfops::AttrNames(node);
  const auto is_private = [](std::string_view name) {
    return name.substr(0, 1) == "_";
  };
  names.erase(std::remove_if(names.begin(), names.end(), is_private),
              names.end());
  TFOPS_LET(attrs, Writer::Attrs(node, names));
  return absl::StrCat(R"({"graph": )", StringJson(graph.name()),
                      R"(, "name": )", StringJson(node.name()), R"(, "op": )",
                      StringJson(node.op()), R"(, "inputs": [)",
                      absl::StrJoin(inputs, ", "), R"(], "attrs": )", attrs,
                      "}");
}

}  // namespace inspect_model
