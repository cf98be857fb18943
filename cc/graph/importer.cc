#include "cc/graph/importer.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"

namespace tfops {

using internal::Quoted;

Importer& Importer::On(std::string_view op,
                       std::function<absl::Status(const Node&)> handler) {
  return Add(
      op, [handler = std::move(handler)](const Node& node, const CustomAttrs&) {
        return handler(node);
      });
}

Importer& Importer::Ignore(std::string_view op) {
  return On(op, [](const Node&) { return absl::OkStatus(); });
}

Importer& Importer::AllowAttr(std::string_view name) {
  custom_attrs_.emplace_back(name);
  return *this;
}

Importer& Importer::Add(std::string_view op, Parser parser) {
  parsers_[std::string(op)] = std::move(parser);
  return *this;
}

std::vector<UnhandledOp> Importer::Unhandled(const Model& model) const {
  Tally tally;
  for (const Graph& graph : model.graphs()) {
    for (const Node& node : graph.nodes()) Count(graph, node, tally);
  }
  std::vector<UnhandledOp> unhandled;
  for (const auto& [op, entry] : tally) unhandled.push_back(entry);
  return unhandled;
}

absl::Status Importer::Run(const Graph& graph) const {
  TFOPS_LET(nodes, graph.Sorted());
  return RunNodes(graph, nodes);
}

absl::Status Importer::Run(const Graph& graph,
                           absl::Span<const Endpoint> outputs) const {
  TFOPS_LET(nodes, graph.Sorted(outputs));
  return RunNodes(graph, nodes);
}

void Importer::Count(const Graph& graph, const Node& node,
                     Tally& unhandled) const {
  const bool is_signature =
      &node < graph.nodes().begin() || &node >= graph.nodes().end();
  if (is_signature || parsers_.count(node.op())) return;
  ++unhandled.try_emplace(node.op(), UnhandledOp{node.op(), 0, &graph, &node})
        .first->second.count;
}

absl::Status Importer::RunNodes(const Graph& graph,
                                const std::vector<const Node*>& nodes) const {
  Tally unhandled;
  for (const Node* node : nodes) Count(graph, *node, unhandled);
  if (!unhandled.empty()) {
    std::string problem = "these ops have no handler:";
    for (const auto& [op, entry] : unhandled) {
      absl::StrAppend(&problem, "\n  ", Quoted(op), ", ", entry.count,
                      " in all, first ", Quoted(entry.node->name()));
    }
    return absl::UnimplementedError(problem);
  }
  const std::vector<std::string_view> custom(custom_attrs_.begin(),
                                             custom_attrs_.end());
  for (const Node* node : nodes) {
    const auto parser = parsers_.find(node->op());
    if (parser == parsers_.end()) continue;
    const absl::Status status = parser->second(*node, custom);
    if (status.ok()) continue;
    const bool names_node =
        absl::StartsWith(status.message(), node->Error("").message());
    return names_node ? status : node->Error(status);
  }
  return absl::OkStatus();
}

}  // namespace tfops
