// Times reading the attrs, the names and the whole of a model, each beside a
// peer.
//
// Usage: reading MODEL REGISTRY

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <functional>
#include <map>
#include <regex>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "cc/graph/model.h"
#include "ops/node_adapters.h"
#include "tensorflow/core/framework/graph.pb.h"
#include "tensorflow/core/framework/node_def_util.h"
#include "tensorflow/core/framework/op_def.pb.h"

namespace {

using tensorflow::GraphDef;
using tensorflow::NodeDef;
using tfops::AttrKind;

template <typename T>
void KeepAlive(const T& value) {
  asm volatile("" : : "r"(&value) : "memory");
}

void Check(const absl::Status& status) {
  if (status.ok()) return;
  std::fprintf(stderr, "%s\n", std::string(status.message()).c_str());
  std::exit(1);
}

// Alternates between the two, and prints the median of each in ns per item.
void Compare(const char* work, const char* unit, size_t items, int rounds,
             const std::function<void()>& ours, const char* peer,
             const std::function<void()>& theirs, double target) {
  std::vector<double> times[2];
  for (int round = 0; round < 2 * rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    round % 2 ? theirs() : ours();
    const std::chrono::duration<double, std::nano> time =
        std::chrono::steady_clock::now() - start;
    times[round % 2].push_back(time.count() / items);
  }
  for (std::vector<double>& side : times) std::sort(side.begin(), side.end());
  std::printf(
      R"({"work": "%s", "unit": "%s", "ours": %.1f, "peer": "%s", "theirs": %.1f, "target": %.2f})"
      "\n",
      work, unit, times[0][rounds / 2], peer, times[1][rounds / 2], target);
}

template <typename T>
void Get(const NodeDef& def, std::string_view name) {
  T value{};
  Check(tensorflow::GetNodeAttr(def, name, &value));
  KeepAlive(value);
}

// Each kind into the cheapest type that GetNodeAttr offers.
void GetNodeAttr(const NodeDef& def, const tfops::AttrSpec& spec) {
  switch (spec.kind) {
    case AttrKind::kString:
      return Get<std::string>(def, spec.name);
    case AttrKind::kInt:
      return Get<int64_t>(def, spec.name);
    case AttrKind::kFloat:
      return Get<float>(def, spec.name);
    case AttrKind::kBool:
      return Get<bool>(def, spec.name);
    case AttrKind::kType:
      return Get<tensorflow::DataType>(def, spec.name);
    case AttrKind::kShape:
      return Get<tensorflow::PartialTensorShape>(def, spec.name);
    case AttrKind::kTensor:
      return Get<const tensorflow::TensorProto*>(def, spec.name);
    case AttrKind::kFunc:
      return Get<const tensorflow::NameAttrList*>(def, spec.name);
    case AttrKind::kStringList:
      return Get<std::vector<std::string>>(def, spec.name);
    case AttrKind::kIntList:
      return Get<std::vector<int64_t>>(def, spec.name);
    case AttrKind::kFloatList:
      return Get<std::vector<float>>(def, spec.name);
    case AttrKind::kBoolList:
      return Get<std::vector<bool>>(def, spec.name);
    case AttrKind::kTypeList:
      return Get<tensorflow::DataTypeVector>(def, spec.name);
    case AttrKind::kShapeList:
      return Get<std::vector<tensorflow::PartialTensorShape>>(def, spec.name);
    case AttrKind::kTensorList:
      return Get<std::vector<tensorflow::Tensor>>(def, spec.name);
    case AttrKind::kFuncList:
      return Get<std::vector<tensorflow::NameAttrList>>(def, spec.name);
  }
}

// What ParseAttrs<Op> does, for an op that is known only when the program runs.
void ParseAttrs(const tfops::Node& node) {
  alignas(8) char attrs[4096];
  const tfops::AttrTable& table = node.spec()->attrs;
  if (table.size > 0) std::memcpy(attrs, table.defaults, table.struct_size);
  Check(tfops::internal::ParseAttrs(*node.spec(), node.def(), {}, attrs));
  KeepAlive(attrs);
}

std::vector<const tfops::Node*> KnownNodes(const tfops::Model& model) {
  std::vector<const tfops::Node*> nodes;
  for (const tfops::Graph& graph : model.graphs()) {
    for (const tfops::Node& node : graph.nodes()) {
      if (node.spec()) nodes.push_back(&node);
    }
  }
  return nodes;
}

tfops::Model Parse(const std::string& bytes) {
  const auto model =
      tfops::Model::Parse(bytes, tfops::ModelEncoding::kBinary, tfops::kOps);
  Check(model.status());
  return *model;
}

// GetNodeAttr knows no defaults, so both sides read a model that has them
// filled in.
void CompareAttrs(GraphDef graph, const char* registry_path) {
  tensorflow::OpList registry;
  std::ifstream file(registry_path, std::ios::binary);
  if (!file || !registry.ParseFromIstream(&file))
    Check(absl::DataLossError("cannot read the registry"));
  std::map<std::string, const tensorflow::OpDef*> op_defs;
  for (const tensorflow::OpDef& op_def : registry.op())
    op_defs[op_def.name()] = &op_def;
  const auto fill = [&](NodeDef& def) {
    if (const auto* op_def = op_defs[def.op()])
      tensorflow::AddDefaultsToNodeDef(*op_def, &def);
  };
  for (NodeDef& def : *graph.mutable_node()) fill(def);
  for (auto& function : *graph.mutable_library()->mutable_function()) {
    for (NodeDef& def : *function.mutable_node_def()) fill(def);
  }
  const tfops::Model model = Parse(graph.SerializeAsString());
  const std::vector<const tfops::Node*> nodes = KnownNodes(model);
  Compare(
      "Read attrs", "ns a node", nodes.size(), 301,
      [&] {
        for (const tfops::Node* node : nodes) ParseAttrs(*node);
      },
      "GetNodeAttr",
      [&] {
        for (const tfops::Node* node : nodes) {
          for (const tfops::AttrSpec& spec : node->spec()->attrs)
            GetNodeAttr(node->def(), spec);
        }
      },
      3);
  std::vector<const tensorflow::OpDef*> definitions;
  for (const tfops::Node* node : nodes)
    definitions.push_back(op_defs[node->def().op()]);
  Compare(
      "Read and check nodes", "ns a node", nodes.size(), 51,
      [&] {
        for (const tfops::Node* node : nodes) Check(node->Arguments().status());
      },
      "ValidateNodeDef and GetNodeAttr",
      [&] {
        for (size_t i = 0; i < nodes.size(); ++i) {
          Check(tensorflow::ValidateNodeDef(nodes[i]->def(), *definitions[i]));
          for (const tfops::AttrSpec& spec : nodes[i]->spec()->attrs)
            GetNodeAttr(nodes[i]->def(), spec);
        }
      },
      3);
}

// MindSpore's method: a regex, made for each name, splits it into strings.
std::vector<std::string> SplitByRegex(const std::string& name) {
  const std::regex colons(":+");
  return {std::sregex_token_iterator(name.begin(), name.end(), colons, -1), {}};
}

void CompareNames(const tfops::Model& model) {
  std::vector<std::string> names;
  for (const tfops::Node* node : KnownNodes(model)) {
    names.insert(names.end(), node->def().input().begin(),
                 node->def().input().end());
  }
  Compare(
      "Split tensor names", "ns a name", names.size(), 21,
      [&] {
        for (const std::string& name : names)
          KeepAlive(tfops::ParseTensorName(name));
      },
      "MindSpore's regex method",
      [&] {
        for (const std::string& name : names) KeepAlive(SplitByRegex(name));
      },
      30);
}

// All of a model's graphs as one: every name gets a prefix, so that the index
// that is timed really holds `copies` times as many nodes.
std::string Flattened(const tfops::Model& model, int copies) {
  GraphDef flat;
  for (int copy = 0; copy < copies; ++copy) {
    for (const tfops::Graph& graph : model.graphs()) {
      const std::string prefix =
          absl::StrCat(copy, "_", &graph - &model.main(), "/");
      for (const tfops::Node& node : graph.all_nodes()) {
        NodeDef& def = *flat.add_node() = node.def();
        def.set_name(prefix + def.name());
        def.clear_input();
        for (tfops::Endpoint input : node.inputs())
          def.add_input(prefix + input.ToString());
        for (tfops::Endpoint input : node.control_inputs())
          def.add_input(absl::StrCat("^", prefix, input.node));
      }
    }
  }
  return flat.SerializeAsString();
}

// Parses, indexes and sorts a graph, and checks every node's view.
tfops::Model ReadAll(const std::string& bytes) {
  const tfops::Model model = Parse(bytes);
  const auto sorted = model.main().Sorted();
  Check(sorted.status());
  for (const tfops::Node* node : *sorted) {
    if (node->spec()) Check(node->Arguments().status());
  }
  return model;
}

void CompareScaling(const tfops::Model& model, int copies, const char* work,
                    const char* peer, double target) {
  const std::string small = Flattened(model, copies),
                    large = Flattened(model, 10 * copies);
  const size_t num_nodes = Parse(large).main().nodes().size();
  Compare(
      work, "ns a node", num_nodes, 7, [&] { ReadAll(large); }, peer,
      [&] {
        std::vector<tfops::Model>
            kept;  // So that both sides touch as much new memory.
        for (int i = 0; i < 10; ++i) kept.push_back(ReadAll(small));
      },
      target);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3)
    Check(absl::InvalidArgumentError("usage: reading MODEL REGISTRY"));
  const absl::StatusOr<tfops::Model> model =
      tfops::Model::Load(argv[1], tfops::kOps);
  Check(model.status());
  CompareAttrs(model->graph_def(), argv[2]);
  CompareNames(*model);
  CompareScaling(*model, 1, "Load 10 times the size", "10 loads of the model",
                 1 / 1.5);
  CompareScaling(*model, 10, "Load 100 times the size",
                 "10 loads of 10 times the size", 1 / 1.5);
}
