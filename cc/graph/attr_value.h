// Attrs by name, for code that serves many ops, and for undeclared attrs.

#ifndef TFOPS_CC_GRAPH_ATTR_VALUE_H_
#define TFOPS_CC_GRAPH_ATTR_VALUE_H_

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/graph/node.h"

namespace tfops {

// `index()` is the AttrKind. An enum is held as TensorFlow spells it.
using AttrValue =
    std::variant<std::string_view, int64_t, float, bool, DataType, Shape,
                 TensorAttr, FuncAttr, List<std::string_view>, List<int64_t>,
                 List<float>, List<bool>, List<DataType>, List<Shape>,
                 List<TensorAttr>, List<FuncAttr>>;

// The attr's value, checked, or else its default. NotFound if neither the node
// nor its op has such an attr. With a `kind`, any other is an error. Without,
// an empty list that the op does not declare is a list of strings.
absl::StatusOr<AttrValue> GetAttrValue(const Node& node, std::string_view name,
                                       std::optional<AttrKind> kind = {});

// The same as one of AttrValue's types.
template <typename T>
absl::StatusOr<T> GetAttr(const Node& node, std::string_view name) {
  const AttrValue empty(std::in_place_type<T>);
  absl::StatusOr<AttrValue> value =
      GetAttrValue(node, name, static_cast<AttrKind>(empty.index()));
  if (!value.ok()) return value.status();
  return std::get<T>(*value);
}

// The op's attrs in the order of its definition, then the node's others,
// sorted.
std::vector<std::string_view> AttrNames(const Node& node);

// The sorted attrs that the op does not declare, except for those that start
// with an underscore. Empty if the op is unknown.
std::vector<std::string_view> UnknownAttrs(const Node& node);

// A func attr names a function, and may bind attrs of its own.
std::string_view FunctionName(FuncAttr function);
std::vector<std::string_view> AttrNames(FuncAttr function);
absl::StatusOr<AttrValue> GetAttrValue(FuncAttr function, std::string_view name,
                                       std::optional<AttrKind> kind = {});

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_ATTR_VALUE_H_
