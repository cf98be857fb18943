// Indexes GraphDefs and FunctionDefs. Private to this package.

#ifndef TFOPS_CC_GRAPH_GRAPH_BUILDER_H_
#define TFOPS_CC_GRAPH_GRAPH_BUILDER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/graph/graph.h"
#include "cc/graph/output_ports.h"
#include "google/protobuf/arena.h"
#include "tensorflow/core/framework/function.pb.h"
#include "tensorflow/core/framework/graph.pb.h"

namespace tfops {

class GraphBuilder {
 public:
  // `arena` gets the nodes that stand for functions' signatures. `max_size`
  // limits the nodes and edges of all graphs together.
  GraphBuilder(const OpTable& ops, google::protobuf::Arena& arena,
               size_t max_size)
      : ops_(ops), arena_(arena), max_size_(max_size) {}

  // Gives the ports of an op that has no adapter, or of a function.
  void AddDefinition(const tensorflow::OpDef& op_def);

  absl::StatusOr<Graph> Build(const tensorflow::GraphDef& graph_def);
  absl::StatusOr<Graph> Build(const tensorflow::FunctionDef& function);

 private:
  struct KnownOp {
    const OpSpec* spec = nullptr;
    std::optional<internal::OutputPorts> ports;
    bool is_pass_through = false;
  };

  const KnownOp& FindOp(std::string_view name);
  absl::Status Spend(size_t size);
  absl::StatusOr<Graph> Link(
      Graph graph, const std::vector<const tensorflow::NodeDef*>& defs);
  absl::Status AddEdges(Graph& graph, const Node& node, size_t& num_data);
  void FindOrigins(Graph& graph);

  const OpTable& ops_;
  google::protobuf::Arena& arena_;
  const size_t max_size_;
  size_t size_ = 0;
  NameMap<const tensorflow::OpDef*> definitions_;
  NameMap<std::unique_ptr<KnownOp>> known_ops_;
  std::vector<const KnownOp*> node_ops_;  // Of the graph that is being built.
};

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_GRAPH_BUILDER_H_
