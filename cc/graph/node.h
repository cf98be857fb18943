// Nodes, and their typed views.
//
// Everything here borrows from the NodeDef, which must outlive it unchanged.
// No protobuf header is included, so that users of the adapters compile fast.

#ifndef TFOPS_CC_GRAPH_NODE_H_
#define TFOPS_CC_GRAPH_NODE_H_

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "cc/attrs/op_spec.h"
#include "cc/graph/tensor_name.h"

namespace tensorflow {
class NodeDef;
}  // namespace tensorflow

namespace tfops {

class Node;

// One output of one node.
struct Endpoint {
  std::string_view node;
  int port = 0;
  const Node* producer = nullptr;  // Null unless the node is part of a Graph.

  // As "node:port".
  std::string ToString() const;

  friend bool operator==(const Endpoint& a, const Endpoint& b) {
    return a.port == b.port && a.node == b.node;
  }
  friend bool operator!=(const Endpoint& a, const Endpoint& b) {
    return !(a == b);
  }
};

// Attrs that the op does not declare and that the caller knows how to treat.
// Those that start with an underscore are always accepted.
using CustomAttrs = List<std::string_view>;

namespace internal {

// `attrs` is the op's struct, value-initialized.
absl::Status ParseAttrs(const OpSpec& op, const tensorflow::NodeDef& def,
                        const CustomAttrs& custom, void* attrs);

}  // namespace internal

class Node {
 public:
  static constexpr int kMaxOutputs = 1 << 20;

  // A node on its own. `spec` is null if the op is unknown. Inputs in the form
  // of a function body, "node:output:0", can be resolved only in a Graph.
  Node(const tensorflow::NodeDef& def, const OpSpec* spec);
  Node(tensorflow::NodeDef&&, const OpSpec*) = delete;
  // Not copyable, since the address of a Graph's node is its identity.
  Node(Node&&) = default;

  const tensorflow::NodeDef& def() const { return *def_; }
  const OpSpec* spec() const { return spec_; }
  std::string_view name() const { return name_; }
  std::string_view op() const { return op_; }
  std::string_view device() const;

  // Says why the inputs are not resolved, in which case both lists are empty.
  const absl::Status& input_status() const { return input_status_; }
  List<Endpoint> inputs() const { return inputs_; }
  // The nodes that must run first. The ports mean nothing.
  List<Endpoint> control_inputs() const { return control_inputs_; }

  template <typename Op>
  bool Is() const {
    return op() == Op::kSpec.name;
  }

  // The typed view: `attrs` checked and with defaults, `inputs` and `outputs`.
  template <typename Op>
  absl::StatusOr<Op> As(const CustomAttrs& custom = {}) const {
    Op view{};
    absl::Status status =
        ParseView(Op::kSpec, custom, &view.attrs, &view.inputs, &view.outputs);
    if (!status.ok()) return status;
    return view;
  }

  // Makes all the checks of As() without naming the op, and gives the tensors
  // of each input argument and then of each output argument.
  absl::StatusOr<std::vector<List<Endpoint>>> Arguments(
      const CustomAttrs& custom = {}) const;

  // An error whose message starts with the node's name and op.
  absl::Status Error(std::string_view problem) const;  // InvalidArgument
  absl::Status Error(const absl::Status& cause) const;

 private:
  friend class GraphBuilder;
  friend absl::StatusOr<Endpoint> LookThrough(Endpoint tensor);

  // Leaves the inputs for a GraphBuilder to resolve.
  struct InGraph {};
  Node(InGraph, const tensorflow::NodeDef& def, const OpSpec* spec);

  absl::StatusOr<TensorName> ParseInput(int index) const;
  absl::Status ParseView(const OpSpec& op, const CustomAttrs& custom,
                         void* attrs, void* inputs, void* outputs) const;

  // Parses `attrs`, then calls `visit(arg, is_input, tensors)` for each
  // argument.
  template <typename Visitor>
  absl::Status VisitArguments(const OpSpec& op, const CustomAttrs& custom,
                              void* attrs, Visitor visit) const;
  List<Endpoint> FirstOutputs(size_t count) const;

  const tensorflow::NodeDef* def_;
  const OpSpec* spec_;
  std::string_view name_;
  std::string_view op_;
  absl::Status input_status_;
  List<Endpoint> inputs_;
  List<Endpoint> control_inputs_;
  // If the op passes its inputs through, where each of them comes from.
  const Endpoint* origins_ = nullptr;
  bool is_in_graph_ = false;
};

// The typed view of a NodeDef on its own.
template <typename Op>
absl::StatusOr<Op> Parse(const tensorflow::NodeDef& def,
                         const CustomAttrs& custom = {}) {
  return Node(def, &Op::kSpec).As<Op>(custom);
}
template <typename Op>
void Parse(tensorflow::NodeDef&&, const CustomAttrs& = {}) = delete;

// The attrs alone, checked and with defaults.
template <typename Op>
absl::StatusOr<typename Op::Attrs> ParseAttrs(const tensorflow::NodeDef& def,
                                              const CustomAttrs& custom = {}) {
  absl::StatusOr<typename Op::Attrs> attrs(std::in_place);
  absl::Status status = internal::ParseAttrs(Op::kSpec, def, custom, &*attrs);
  if (!status.ok()) attrs = std::move(status);
  return attrs;
}
template <typename Op>
void ParseAttrs(tensorflow::NodeDef&&, const CustomAttrs& = {}) = delete;

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_NODE_H_
