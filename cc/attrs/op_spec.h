// The tables that describe the ops of generated node views and kernel shims.

#ifndef TFOPS_CC_ATTRS_OP_SPEC_H_
#define TFOPS_CC_ATTRS_OP_SPEC_H_

#include <cstdint>
#include <string_view>

#include "cc/attrs/attr_spec.h"

namespace tfops {

// An input or output.
struct ArgSpec {
  static constexpr int16_t kNoAttr = -1;

  std::string_view name;
  DataType dtype;  // kInvalid if an attr gives it.
  // Indices into the op's attrs. Both name the same list(type) attr for a list
  // of tensors whose dtypes may differ.
  int16_t type_attr = kNoAttr;
  int16_t length_attr = kNoAttr;
  bool is_ref = false;

  constexpr bool is_list() const { return length_attr != kNoAttr; }
};

struct OpSpec {
  std::string_view name;
  AttrTable attrs;
  List<ArgSpec> inputs;
  List<ArgSpec> outputs;
};

// The ops of one set of generated adapters, sorted by name.
struct OpTable {
  List<const OpSpec*> ops;

  // Null if the table lacks the op.
  const OpSpec* Find(std::string_view name) const {
    size_t low = 0, high = ops.size();
    while (low < high) {
      const size_t middle = low + (high - low) / 2;
      const int order = ops[middle]->name.compare(name);
      if (order == 0) return ops[middle];
      if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return nullptr;
  }
};

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_OP_SPEC_H_
