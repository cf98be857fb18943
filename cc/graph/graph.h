#ifndef TFOPS_CC_GRAPH_GRAPH_H_
#define TFOPS_CC_GRAPH_GRAPH_H_

#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "cc/graph/node.h"

namespace tensorflow {
class FunctionDef;
}  // namespace tensorflow

namespace tfops {

// Abseil seeds its hash anew in each process, so a model cannot pick names that
// collide.
template <typename T>
using NameMap = absl::flat_hash_map<std::string_view, T>;

// The main graph of a Model, or the body of one of its functions. Every input
// is resolved to a producer and a flat port.
class Graph {
 public:
  Graph(Graph&&) = default;

  // The function's name; empty for the main graph.
  std::string_view name() const { return name_; }
  const tensorflow::FunctionDef* function() const { return function_; }

  // In the order of the file.
  absl::Span<const Node> nodes() const {
    return all_nodes().subspan(num_arguments_,
                               nodes_.size() - num_arguments_ - num_results_);
  }

  // A function's signature as `_Arg` and `_Retval` nodes, as TensorFlow makes
  // them when it instantiates the function.
  absl::Span<const Node> arguments() const {
    return all_nodes().first(num_arguments_);
  }
  absl::Span<const Node> results() const {
    return all_nodes().last(num_results_);
  }

  // The arguments, the nodes and the results.
  absl::Span<const Node> all_nodes() const { return nodes_; }

  // A node or argument; null if there is none of that name.
  const Node* Find(std::string_view name) const;

  // "node" or "node:port".
  absl::StatusOr<Endpoint> FindTensor(std::string_view name) const;

  // all_nodes(), each after its inputs and control inputs. The back edge of a
  // loop, from NextIteration, is left out; any other cycle is an error.
  absl::StatusOr<std::vector<const Node*>> Sorted() const;

  // The same for only the nodes that `outputs` need.
  absl::StatusOr<std::vector<const Node*>> Sorted(
      absl::Span<const Endpoint> outputs) const;

 private:
  friend class GraphBuilder;

  Graph() = default;
  absl::StatusOr<std::vector<const Node*>> SortFrom(
      std::vector<const Node*> roots) const;

  std::string_view name_;
  const tensorflow::FunctionDef* function_ = nullptr;
  std::vector<Node> nodes_;
  size_t num_arguments_ = 0;
  size_t num_results_ = 0;
  NameMap<const Node*> by_name_;
  std::vector<Endpoint> edges_;  // What the nodes' lists of inputs borrow.
  std::vector<Endpoint>
      origins_;  // Each edge with pass-through ops looked through.
};

// Whether each output of the op is the input at the same position, unchanged.
bool IsPassThrough(std::string_view op);

// Where a tensor of a Graph comes from, behind any pass-through ops. It takes
// constant time.
absl::StatusOr<Endpoint> LookThrough(Endpoint tensor);

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_GRAPH_H_
