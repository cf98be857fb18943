#include "cc/graph/graph_builder.h"

#include "absl/strings/str_cat.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"

namespace tfops {
namespace {

using internal::OutputPorts;
using internal::PortRange;
using internal::Quoted;
using tensorflow::FunctionDef;
using tensorflow::NodeDef;

NodeDef* NewBoundary(google::protobuf::Arena& arena, const char* op,
                     const tensorflow::OpDef::ArgDef& arg, int index) {
  NodeDef* def = NodeDef::default_instance().New(&arena);
  def->set_name(arg.name());
  def->set_op(op);
  (*def->mutable_attr())["T"].set_type(arg.type());
  (*def->mutable_attr())["index"].set_i(index);
  return def;
}

NodeDef* NewArgument(google::protobuf::Arena& arena,
                     const FunctionDef& function, int index) {
  NodeDef* def =
      NewBoundary(arena, "_Arg", function.signature().input_arg(index), index);
  auto& attrs = *def->mutable_attr();
  if (const auto own = function.arg_attr().find(index);
      own != function.arg_attr().end()) {
    for (const auto& attr : own->second.attr()) attrs.insert(attr);
  }
  const auto shapes = function.attr().find("_input_shapes");
  if (shapes != function.attr().end() &&
      index < shapes->second.list().shape_size() &&
      attrs.count("_output_shapes") == 0) {
    *attrs["_output_shapes"].mutable_list()->add_shape() =
        shapes->second.list().shape(index);
  }
  return def;
}

NodeDef* NewResult(google::protobuf::Arena& arena, const FunctionDef& function,
                   int index) {
  NodeDef* def = NewBoundary(arena, "_Retval",
                             function.signature().output_arg(index), index);
  const auto source = function.ret().find(def->name());
  if (source != function.ret().end()) def->add_input(source->second);
  def->mutable_name()->append("_RetVal");
  return def;
}

// The ports of `producer` that `name` stands for.
absl::StatusOr<PortRange> ResolvePorts(
    const TensorName& name, const Node& producer,
    const std::optional<OutputPorts>& ports) {
  if (name.is_control || (!ports && name.output.empty()))
    return PortRange{name.index, 1};
  if (!ports)
    return absl::NotFoundError("the outputs of op " + Quoted(producer.op()) +
                               " are unknown");
  TFOPS_LET(range, ports->Find(producer.def(), name.output));
  if (name.index == TensorName::kWholeList) return range;
  if (name.index >= range.count) {
    return absl::InvalidArgumentError(
        absl::StrCat("the index must be below ", range.count));
  }
  return PortRange{range.first + name.index, 1};
}

}  // namespace

void GraphBuilder::AddDefinition(const tensorflow::OpDef& op_def) {
  definitions_.emplace(op_def.name(), &op_def);
}

absl::StatusOr<Graph> GraphBuilder::Build(
    const tensorflow::GraphDef& graph_def) {
  TFOPS_RETURN_IF_ERROR(Spend(graph_def.node_size()));
  return Link(Graph(), {graph_def.node().pointer_begin(),
                        graph_def.node().pointer_end()});
}

absl::StatusOr<Graph> GraphBuilder::Build(const FunctionDef& function) {
  Graph graph;
  graph.name_ = function.signature().name();
  graph.function_ = &function;
  graph.num_arguments_ = function.signature().input_arg_size();
  graph.num_results_ = function.signature().output_arg_size();
  TFOPS_RETURN_IF_ERROR(Spend(1 + graph.num_arguments_ +
                              function.node_def_size() + graph.num_results_));
  std::vector<const NodeDef*> defs;
  for (size_t i = 0; i < graph.num_arguments_; ++i)
    defs.push_back(NewArgument(arena_, function, i));
  for (const NodeDef& def : function.node_def()) defs.push_back(&def);
  // Each result copies the name of its source, which results of one name would
  // multiply.
  NameMap<bool> result_names;
  for (size_t i = 0; i < graph.num_results_; ++i) {
    const std::string& name = function.signature().output_arg(i).name();
    if (!result_names.emplace(name, true).second) {
      return absl::InvalidArgumentError("two results are named " +
                                        Quoted(name));
    }
    defs.push_back(NewResult(arena_, function, i));
  }
  return Link(std::move(graph), defs);
}

const GraphBuilder::KnownOp& GraphBuilder::FindOp(std::string_view name) {
  std::unique_ptr<KnownOp>& known = known_ops_[name];
  if (known) return *known;
  KnownOp& op = *(known = std::make_unique<KnownOp>());
  op.spec = ops_.Find(name);
  op.is_pass_through = IsPassThrough(name);
  if (op.spec) {
    op.ports.emplace(*op.spec);
  } else if (const auto found = definitions_.find(name);
             found != definitions_.end()) {
    op.ports = OutputPorts::FromDefinition(*found->second);
  }
  return op;
}

absl::Status GraphBuilder::Spend(size_t size) {
  size_ += size;
  if (size_ <= max_size_) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the model has more than max_graph_size, ", max_size_,
                   " nodes and edges"));
}

absl::StatusOr<Graph> GraphBuilder::Link(
    Graph graph, const std::vector<const NodeDef*>& defs) {
  node_ops_.clear();
  graph.nodes_.reserve(defs.size());
  graph.by_name_.reserve(defs.size());
  for (const NodeDef* def : defs) {
    node_ops_.push_back(&FindOp(def->op()));
    graph.nodes_.push_back(Node(Node::InGraph(), *def, node_ops_.back()->spec));
    const bool is_result =
        graph.nodes_.size() > defs.size() - graph.num_results_;
    if (!is_result &&
        !graph.by_name_.emplace(def->name(), &graph.nodes_.back()).second) {
      return absl::InvalidArgumentError("two nodes are named " +
                                        Quoted(def->name()));
    }
  }

  // The edges move as they grow, so the nodes get their lists afterwards.
  std::vector<std::pair<uint32_t, uint32_t>>
      counts;  // Data edges, and all edges.
  counts.reserve(defs.size());
  for (Node& node : graph.nodes_) {
    const size_t first = graph.edges_.size();
    size_t num_data = 0;
    node.input_status_ = AddEdges(graph, node, num_data);
    if (absl::IsResourceExhausted(node.input_status_))
      return node.input_status_;
    if (!node.input_status_.ok()) {
      graph.edges_.resize(first);
      num_data = 0;
    }
    counts.emplace_back(num_data, graph.edges_.size() - first);
  }
  graph.origins_ = graph.edges_;
  size_t first = 0;
  for (size_t i = 0; i < defs.size(); ++i) {
    const auto [num_data, num_edges] = counts[i];
    Node& node = graph.nodes_[i];
    node.inputs_ = {graph.edges_.data() + first, num_data};
    node.control_inputs_ = {graph.edges_.data() + first + num_data,
                            num_edges - num_data};
    if (node_ops_[i]->is_pass_through)
      node.origins_ = graph.origins_.data() + first;
    first += num_edges;
  }
  FindOrigins(graph);
  return graph;
}

absl::Status GraphBuilder::AddEdges(Graph& graph, const Node& node,
                                    size_t& num_data) {
  for (int i = 0; i < node.def().input_size(); ++i) {
    TFOPS_LET(name, node.ParseInput(i));
    const auto error = [&](std::string_view problem) {
      return node.Error(
          absl::StrCat("input ", Quoted(node.def().input(i)), ": ", problem));
    };
    if (!name.output.empty() && !graph.function_)
      return error("only a function body may name an output");
    const Node* producer = graph.Find(name.node);
    if (!producer) return error("there is no such node");
    const absl::StatusOr<PortRange> ports = ResolvePorts(
        name, *producer, node_ops_[producer - graph.nodes_.data()]->ports);
    if (!ports.ok()) return error(ports.status().message());
    TFOPS_RETURN_IF_ERROR(Spend(ports->count));
    for (int64_t port = ports->first; port < ports->first + ports->count;
         ++port) {
      graph.edges_.push_back(
          {producer->name(), static_cast<int>(port), producer});
    }
    if (!name.is_control) num_data += ports->count;
  }
  return absl::OkStatus();
}

// Follows each edge once. In a cycle, the origin stays at a pass-through node.
void GraphBuilder::FindOrigins(Graph& graph) {
  std::vector<Endpoint>& origins = graph.origins_;
  std::vector<bool> is_seen(origins.size());
  std::vector<size_t> chain;
  for (size_t start = 0; start < origins.size(); ++start) {
    size_t edge = start;
    while (!is_seen[edge]) {
      is_seen[edge] = true;
      chain.push_back(edge);
      const Node& producer = *origins[edge].producer;
      const size_t port = origins[edge].port;
      if (!producer.origins_ || port >= producer.inputs_.size()) break;
      edge = producer.origins_ - origins.data() + port;
    }
    for (size_t link : chain) origins[link] = origins[edge];
    chain.clear();
  }
}

}  // namespace tfops
