#ifndef TFOPS_CC_GRAPH_IMPORTER_H_
#define TFOPS_CC_GRAPH_IMPORTER_H_

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/types/span.h"
#include "cc/graph/model.h"

namespace tfops {

struct UnhandledOp {
  std::string_view op;
  size_t count;
  // The first node with this op.
  const Graph* graph;
  const Node* node;
};

// A registry of handlers by op. A later handler for an op replaces an earlier.
class Importer {
 public:
  // `handler(node, view)` takes a `const Node&` and a `const Op&`, and returns
  // an absl::Status. It gets only nodes that passed the view's checks.
  template <typename Op, typename Handler>
  Importer& On(Handler handler) {
    return Add(Op::kSpec.name,
               [handler = std::move(handler)](
                   const Node& node, const CustomAttrs& custom) mutable {
                 const absl::StatusOr<Op> view = node.As<Op>(custom);
                 return view.ok() ? handler(node, *view) : view.status();
               });
  }

  // For a function, or an op that has no adapter. Its nodes are not checked.
  Importer& On(std::string_view op,
               std::function<absl::Status(const Node&)> handler);
  Importer& Ignore(std::string_view op);

  // Accepts an attr that ops do not declare, on any node.
  Importer& AllowAttr(std::string_view name);

  // The ops in all of the model's graphs that have no handler, sorted by name.
  std::vector<UnhandledOp> Unhandled(const Model& model) const;

  // Calls the handlers in the order of Graph::Sorted, up to the first error,
  // which names its node. If any op has no handler, it calls none and names all
  // such ops. A function's arguments and results need no handler.
  absl::Status Run(const Graph& graph) const;
  absl::Status Run(const Graph& graph,
                   absl::Span<const Endpoint> outputs) const;

 private:
  using Parser = std::function<absl::Status(const Node&, const CustomAttrs&)>;
  using Tally = std::map<std::string_view, UnhandledOp>;

  Importer& Add(std::string_view op, Parser parser);
  void Count(const Graph& graph, const Node& node, Tally& unhandled) const;
  absl::Status RunNodes(const Graph& graph,
                        const std::vector<const Node*>& nodes) const;

  std::map<std::string, Parser, std::less<>> parsers_;
  std::vector<std::string> custom_attrs_;
};

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_IMPORTER_H_
