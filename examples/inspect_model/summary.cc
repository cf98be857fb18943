#include "examples/inspect_model/summary.h"

#include <algorithm>
#include <iomanip>
#include <vector>

#include "absl/strings/escaping.h"
#include "cc/graph/descriptor.h"
#include "cc/graph/importer.h"

namespace inspect_model {
namespace {

// Names come from the model, and must not reach a terminal as control codes.
std::string Printable(std::string_view name) { return absl::CHexEscape(name); }

void PrintPlaceholders(const tfops::Graph& graph, std::ostream& out) {
  out << "\nPlaceholders:\n";
  for (const tfops::Node& node : graph.nodes()) {
    if (node.op() != "Placeholder" && node.op() != "PlaceholderWithDefault")
      continue;
    if (const auto outputs = tfops::DescribeOutputs(node); outputs.ok()) {
      out << "  " << Printable(node.name()) << ": "
          << tfops::DataTypeName(outputs->front().dtype)
          << outputs->front().shape.ToString() << "\n";
    }
  }
}

void PrintOps(const tfops::Model& model, std::ostream& out) {
  // To an importer with no handlers, every op is unhandled.
  std::vector<tfops::UnhandledOp> ops = tfops::Importer().Unhandled(model);
  std::stable_sort(ops.begin(), ops.end(), [](const auto& a, const auto& b) {
    return a.count > b.count;
  });
  out << "\nOps:\n";
  for (const tfops::UnhandledOp& op : ops) {
    const char* note = op.node->spec()             ? ""
                       : model.FindFunction(op.op) ? " (function)"
                                                   : " (unknown op)";
    out << std::setw(8) << op.count << "  " << Printable(op.op) << note << "\n";
  }
}

}  // namespace

void PrintSummary(const tfops::Model& model, std::ostream& out) {
  size_t num_nodes = 0;
  for (const tfops::Graph& graph : model.graphs())
    num_nodes += graph.nodes().size();
  out << (model.meta_graph() ? "SavedModel" : "GraphDef") << " with "
      << num_nodes << " nodes: " << model.main().nodes().size()
      << " in the main graph, and the rest in " << model.graphs().size() - 1
      << " functions\n\nDtypes:";
  for (tfops::DataType dtype : tfops::UsedDataTypes(model))
    out << " " << tfops::DataTypeName(dtype);
  out << "\n";
  PrintPlaceholders(model.main(), out);
  PrintOps(model, out);
}

}  // namespace inspect_model
