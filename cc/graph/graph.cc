#include "cc/graph/graph.h"

#include <algorithm>
#include <functional>

#include "cc/graph/quoted.h"

namespace tfops {
namespace {

using internal::Quoted;

bool IsBackEdge(const Node& from, const Node& to) {
  return (to.op() == "Merge" || to.op() == "RefMerge") &&
         (from.op() == "NextIteration" || from.op() == "RefNextIteration");
}

}  // namespace

const Node* Graph::Find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

absl::StatusOr<Endpoint> Graph::FindTensor(std::string_view text) const {
  const std::optional<TensorName> name = ParseTensorName(text);
  if (!name || name->is_control || !name->output.empty()) {
    return absl::InvalidArgumentError(
        Quoted(text) + " is not of the form 'node' or 'node:port'");
  }
  const Node* node = Find(name->node);
  if (!node)
    return absl::NotFoundError("the graph has no node " + Quoted(name->node));
  return Endpoint{node->name(), name->index, node};
}

absl::StatusOr<std::vector<const Node*>> Graph::Sorted() const {
  std::vector<const Node*> roots;
  for (const Node& node : nodes_) roots.push_back(&node);
  return SortFrom(std::move(roots));
}

absl::StatusOr<std::vector<const Node*>> Graph::Sorted(
    absl::Span<const Endpoint> outputs) const {
  std::vector<const Node*> roots;
  for (const Endpoint& output : outputs) {
    const std::less<const Node*> less;
    if (less(output.producer, nodes_.data()) ||
        !less(output.producer, nodes_.data() + nodes_.size())) {
      return absl::InvalidArgumentError(Quoted(output.ToString()) +
                                        " is not a tensor of this graph");
    }
    roots.push_back(output.producer);
  }
  return SortFrom(std::move(roots));
}

// Depth first, with a stack of its own, since a chain of nodes may be very
// long.
absl::StatusOr<std::vector<const Node*>> Graph::SortFrom(
    std::vector<const Node*> roots) const {
  enum State : char { kNew, kOpen, kDone };
  std::vector<State> states(nodes_.size(), kNew);
  const auto state = [&](const Node* node) -> State& {
    return states[node - nodes_.data()];
  };
  std::vector<std::pair<const Node*, size_t>>
      path;  // With the next edge of each.
  std::vector<const Node*> sorted;
  for (size_t root = 0; root < roots.size(); ++root) {
    if (state(roots[root]) == kNew) path.emplace_back(roots[root], 0);
    while (!path.empty()) {
      const Node* node = path.back().first;
      const size_t edge = path.back().second++;
      if (!node->input_status().ok()) return node->input_status();
      state(node) = kOpen;
      const size_t num_data = node->inputs().size();
      if (edge == num_data + node->control_inputs().size()) {
        state(node) = kDone;
        sorted.push_back(node);
        path.pop_back();
        continue;
      }
      const Endpoint input = edge < num_data
                                 ? node->inputs()[edge]
                                 : node->control_inputs()[edge - num_data];
      if (IsBackEdge(*input.producer, *node)) {
        roots.push_back(input.producer);
      } else if (state(input.producer) == kOpen) {
        return node->Error("it depends on itself through " +
                           Quoted(input.node));
      } else if (state(input.producer) == kNew) {
        path.emplace_back(input.producer, 0);
      }
    }
  }
  return sorted;
}

bool IsPassThrough(std::string_view op) {
  static constexpr std::string_view kOps[] = {"CheckNumerics",
                                              "CheckNumericsV2",
                                              "DebugGradientIdentity",
                                              "DebugGradientRefIdentity",
                                              "DeepCopy",
                                              "EnsureShape",
                                              "GuaranteeConst",
                                              "Identity",
                                              "IdentityN",
                                              "PreventGradient",
                                              "RefIdentity",
                                              "Snapshot",
                                              "StopGradient"};
  return std::find(std::begin(kOps), std::end(kOps), op) != std::end(kOps);
}

absl::StatusOr<Endpoint> LookThrough(Endpoint tensor) {
  if (!tensor.producer) {
    return absl::InvalidArgumentError(Quoted(tensor.ToString()) +
                                      " is not a tensor of a Graph");
  }
  const auto has_input = [](const Endpoint& at) {
    return static_cast<size_t>(at.port) < at.producer->inputs().size();
  };
  if (tensor.producer->origins_ && has_input(tensor))
    tensor = tensor.producer->origins_[tensor.port];
  const Node& node = *tensor.producer;
  if (!IsPassThrough(node.op())) return tensor;
  if (!node.input_status().ok()) return node.input_status();
  return node.Error(has_input(tensor) ? "it depends on itself"
                                      : "it has no input to pass through");
}

}  // namespace tfops
