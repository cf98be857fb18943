// Maps an op's output arguments to flat ports. Private to this package.

#ifndef TFOPS_CC_GRAPH_OUTPUT_PORTS_H_
#define TFOPS_CC_GRAPH_OUTPUT_PORTS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/graph/graph.h"
#include "cc/graph/proto_attr.h"
#include "cc/graph/quoted.h"
#include "tensorflow/core/framework/node_def.pb.h"
#include "tensorflow/core/framework/op_def.pb.h"

namespace tfops::internal {

struct PortRange {
  int64_t first;
  int64_t count;
};

// A look-up takes constant time, however many outputs a function has.
class OutputPorts {
 public:
  explicit OutputPorts(const OpSpec& op) {
    for (const ArgSpec& arg : op.outputs) {
      Add(arg.name, arg.is_list());
      if (!arg.is_list()) continue;
      const AttrSpec& length = op.attrs.specs[arg.length_attr];
      lists_.push_back(
          {std::string(length.name),
           length.is_required ? -1 : LengthAttr(length, op.attrs.defaults)});
    }
  }

  // Nothing for a definition that would make look-ups slow, as no real one
  // does.
  static std::optional<OutputPorts> FromDefinition(
      const tensorflow::OpDef& op) {
    constexpr size_t kMaxLists = 32, kMaxNameLength = 256;
    OutputPorts ports;
    for (const tensorflow::OpDef::ArgDef& arg : op.output_arg()) {
      const std::string& name =
          arg.number_attr().empty() ? arg.type_list_attr() : arg.number_attr();
      ports.Add(arg.name(), !name.empty());
      if (name.empty()) continue;
      if (ports.lists_.size() == kMaxLists || name.size() > kMaxNameLength)
        return std::nullopt;
      ports.lists_.push_back({name, -1});
      for (const tensorflow::OpDef::AttrDef& attr : op.attr()) {
        if (attr.name() == name && attr.has_default_value()) {
          ports.lists_.back().default_length = LengthOf(attr.default_value());
        }
      }
    }
    return ports;
  }

  // The ports of one output argument of `node`, or of all if `output` is empty.
  absl::StatusOr<PortRange> Find(const tensorflow::NodeDef& node,
                                 std::string_view output) const {
    Output place = {num_singles_, lists_.size(), false};
    if (!output.empty()) {
      const auto found = outputs_.find(output);
      if (found == outputs_.end()) {
        return absl::InvalidArgumentError("op " + Quoted(node.op()) +
                                          " has no output " + Quoted(output));
      }
      place = found->second;
    }
    PortRange range = {place.singles_before, 1};
    for (size_t i = 0; i < place.lists_before + place.is_list; ++i) {
      const auto attr = node.attr().find(lists_[i].length_attr);
      const int64_t length = attr == node.attr().end()
                                 ? lists_[i].default_length
                                 : LengthOf(attr->second);
      if (length < 0 || length > Node::kMaxOutputs) {
        return absl::InvalidArgumentError("its attr " +
                                          Quoted(lists_[i].length_attr) +
                                          " is not a valid length");
      }
      if (i < place.lists_before) {
        range.first += length;
      } else {
        range.count = length;
      }
    }
    return output.empty() ? PortRange{0, range.first} : range;
  }

 private:
  struct Output {
    int64_t singles_before;
    size_t lists_before;
    bool is_list;
  };
  struct ListOutput {
    std::string length_attr;
    int64_t default_length;  // Negative if there is none.
  };

  OutputPorts() = default;

  static int64_t LengthOf(const tensorflow::AttrValue& value) {
    if (value.value_case() == tensorflow::AttrValue::kI) return value.i();
    List<DataType> dtypes;
    return ProtoAttr(value).Read(dtypes) ? static_cast<int64_t>(dtypes.size())
                                         : -1;
  }

  void Add(std::string_view name, bool is_list) {
    outputs_.emplace(name, Output{num_singles_, lists_.size(), is_list});
    num_singles_ += !is_list;
  }

  NameMap<Output> outputs_;
  std::vector<ListOutput> lists_;
  int64_t num_singles_ = 0;
};

}  // namespace tfops::internal

#endif  // TFOPS_CC_GRAPH_OUTPUT_PORTS_H_
