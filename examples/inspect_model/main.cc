// Prints a summary of a GraphDef or SavedModel, or with --json one line for
// each node. Faulty nodes are named on standard error, and the status is
// then 1.

#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "absl/strings/escaping.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "examples/inspect_model/json.h"
#include "examples/inspect_model/summary.h"
#include "ops/node_adapters.h"

namespace {

constexpr char kUsage[] =
    "Usage: inspect_model [--json] [--tags=TAG,...] PATH\n";

// Returns whether all nodes are sound.
bool CheckNodes(const tfops::Model& model, bool print_json) {
  bool is_sound = true;
  for (const tfops::Graph& graph : model.graphs()) {
    const auto check = [&](const absl::Status& status) {
      if (status.ok()) return;
      is_sound = false;
      if (graph.function())
        std::cerr << "function '"
                  << absl::CHexEscape(graph.name().substr(0, 200)) << "': ";
      std::cerr << status.message() << "\n";
    };
    for (const tfops::Node& node : graph.nodes()) {
      const absl::Status status =
          node.spec() ? node.Arguments().status() : node.input_status();
      check(status);
      if (!print_json) continue;
      const absl::StatusOr<std::string> line =
          inspect_model::NodeJson(graph, node);
      if (line.ok()) std::cout << *line << "\n";
      if (line.status().message() != status.message()) check(line.status());
    }
  }
  return is_sound;
}

}  // namespace

int main(int argc, char** argv) {
  bool print_json = false;
  tfops::ModelOptions options;
  std::vector<std::string_view> paths;
  for (std::string_view argument : absl::MakeSpan(argv + 1, argc - 1)) {
    if (argument == "--json") {
      print_json = true;
    } else if (absl::ConsumePrefix(&argument, "--tags=")) {
      options.tags = absl::StrSplit(argument, ',');
    } else {
      paths.push_back(argument);
    }
  }
  if (paths.size() != 1 || paths[0].substr(0, 2) == "--") {
    std::cerr << kUsage;
    return 2;
  }
  // `bazel run` starts a program in another directory than the user's.
  const char* directory = std::getenv("BUILD_WORKING_DIRECTORY");
  const std::filesystem::path path =
      std::filesystem::path(directory ? directory : "") / paths[0];
  const absl::StatusOr<tfops::Model> model =
      tfops::Model::Load(path, tfops::kOps, options);
  if (!model.ok()) {
    std::cerr << model.status().message() << "\n";
    return 1;
  }
  if (!print_json) inspect_model::PrintSummary(*model, std::cout);
  return CheckNodes(*model, print_json) && std::cout.flush() ? 0 : 1;
}
