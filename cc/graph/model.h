#ifndef TFOPS_CC_GRAPH_MODEL_H_
#define TFOPS_CC_GRAPH_MODEL_H_

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "cc/graph/graph.h"

namespace tensorflow {
class GraphDef;
class MetaGraphDef;
}  // namespace tensorflow

namespace tfops {

struct ModelOptions {
  // Chooses among a SavedModel's graphs. With none, it is the only graph, or
  // else the one that is tagged "serve" alone.
  std::vector<std::string> tags;

  // Past any of these, loading stops with ResourceExhausted.
  size_t max_file_bytes =
      (size_t{1} << 31) - 1;  // Also the most that a proto can hold.
  size_t max_message_bytes =
      size_t{1} << 31;  // Of the parsed messages, without their strings.
  size_t max_graph_size = size_t{1} << 23;  // Nodes and edges, in all graphs.
};

enum class ModelEncoding { kBinary, kText };

// A GraphDef or SavedModel, indexed. It never changes, so threads may share it.
// Its graphs, nodes and views stay valid while it or a copy of it lives.
//
// `ops` is `tfops::kOps` from the generated header. A fault in one node does
// not fail the model: it is reported when that node is read.
class Model {
 public:
  // `path` is a SavedModel's directory, or a file. One with the suffix .pbtxt,
  // .txtpb, .textproto or .txt is read as text.
  static absl::StatusOr<Model> Load(const std::string& path, const OpTable& ops,
                                    const ModelOptions& options = {});

  static absl::StatusOr<Model> Parse(std::string_view content,
                                     ModelEncoding encoding, const OpTable& ops,
                                     const ModelOptions& options = {});

  // Borrows `graph_def`, which must outlive the model unchanged.
  static absl::StatusOr<Model> View(const tensorflow::GraphDef& graph_def,
                                    const OpTable& ops,
                                    const ModelOptions& options = {});
  static void View(tensorflow::GraphDef&&, const OpTable&,
                   const ModelOptions& = {}) = delete;

  // The main graph, then the functions in the order of the file.
  absl::Span<const Graph> graphs() const;
  const Graph& main() const { return graphs()[0]; }
  const Graph* FindFunction(
      std::string_view name) const;  // Null if there is none.

  const tensorflow::GraphDef& graph_def() const;
  // With a SavedModel's signatures; null for a GraphDef.
  const tensorflow::MetaGraphDef* meta_graph() const;

 private:
  class State;

  explicit Model(std::shared_ptr<const State> state)
      : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_MODEL_H_
