// Models, edges and the registry of handlers.

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>

#include "cc/graph/importer.h"
#include "cc/graph/type_map.h"
#include "tests/graph/cases/support.h"

namespace tfops::test {
namespace {

const std::string kInput =
    NodeText("x", "Placeholder", "", Attr("dtype", "type: DT_HALF"));

std::string Identity(const std::string& name, const std::string& input) {
  return NodeText(name, "Identity", "'" + input + "'", kFloat);
}

// A function f of one argument x, whose result is `result`.
std::string Function(std::string nodes, const std::string& result) {
  for (size_t at; (at = nodes.find("node {")) != nodes.npos;)
    nodes.replace(at, 4, "node_def");
  return "library { function { signature { name: 'f' input_arg { name: 'x' "
         "type: DT_FLOAT }"
         " output_arg { name: 'y' type: DT_FLOAT } } " +
         nodes + " ret { key: 'y' value: '" + result + "' } } }";
}

const Node& Result(const std::string& nodes, const std::string& result) {
  return Keep(Function(nodes, result)).FindFunction("f")->results()[0];
}

TEST(InputsAreResolved) {
  const Graph& graph =
      Keep(NodeText("n", "Source") + NodeText("m", "AddV2", "'n', 'n:2', '^n'"))
          .main();
  const Node& node = *graph.Find("m");
  EXPECT(Holds(node.inputs(), {{"n", 0}, {"n", 2}}) &&
         node.inputs()[1].producer == graph.Find("n"));
  EXPECT(node.control_inputs().size() == 1 &&
         node.control_inputs()[0].node == "n");
  const auto status = [](const std::string& inputs) {
    return Keep(kInput + NodeText("m", "NoOp", inputs))
        .main()
        .Find("m")
        ->input_status();
  };
  EXPECT_ERROR(status("'y'"), "input 'y': there is no such node");
  EXPECT_ERROR(status("'x:1'"), "the index must be below 1");
  EXPECT_ERROR(status("'x:4294967296'"), "not the name of a tensor");
  EXPECT_ERROR(status("'^x', 'x'"), "comes after a control input");
  EXPECT_ERROR(status("'x:output:0'"), "only a function body");
}

TEST(FunctionOutputsBecomeFlatPorts) {
  for (const std::string name : {"u", "TopKV2", "RaggedRange"}) {
    EXPECT(Result(NodeText(name, "Unique", "'x'"), name + ":idx:0")
               .inputs()[0]
               .port == 1);
  }
  const std::string ragged =
      NodeText("r", "RaggedGather", "", Attr("OUTPUT_RAGGED_RANK", "i: 3"));
  EXPECT(Result(ragged, "r:output_nested_splits:2").inputs()[0].port == 2);
  EXPECT(Result(ragged, "r:output_dense_values:0").inputs()[0].port == 3);
  EXPECT(Result(ragged, "r:output_nested_splits").inputs().size() == 3);
  EXPECT(Result(NodeText("call", "f", "'x'"), "call:y:0").inputs()[0].port ==
         0);
  EXPECT(Result("", "x").inputs()[0].producer->Is<ops::_Arg>());
  EXPECT_ERROR(Result(ragged, "r:output_nested_splits:3").input_status(),
               "below 3");
  EXPECT_ERROR(Result(ragged, "r:other:0").input_status(),
               "has no output 'other'");
  EXPECT_ERROR(Result(NodeText("c", "Custom"), "c:out:0").input_status(),
               "op 'Custom' are unknown");
  EXPECT_ERROR(
      Parse<ops::_Retval>(Result(ragged, "r:output_dense_values:0").def()),
      "read the node from a Graph");
}

TEST(CyclesAreErrorsAndLoopsAreNot) {
  const Graph& cycle =
      Keep(Identity("a", "b") + Identity("b", "a") + Identity("c", "a")).main();
  EXPECT_ERROR(cycle.Sorted(), "depends on itself");
  EXPECT_ERROR(LookThrough(cycle.FindTensor("c").value()), "depends on itself");
  const Graph& loop = Keep(NodeText("next", "NextIteration", "'merge'") +
                           kInput + NodeText("merge", "Merge", "'x', 'next'"))
                          .main();
  EXPECT(loop.Sorted().value().back()->name() == "next");
}

TEST(LongChainsNeedNoStack) {
  std::string text = kInput + NodeText("0", "StopGradient", "'x'");
  for (int i = 30000; i > 0; --i)
    text += NodeText(std::to_string(i), "Identity",
                     "'" + std::to_string(i - 1) + "'");
  const Model model = ParseText(text).value();
  const Endpoint last = model.main().FindTensor("30000:0").value();
  EXPECT(LookThrough(last).value().node == "x" &&
         model.main().Sorted({last}).value().size() == 30002);
}

TEST(ImporterCallsHandlersInOrder) {
  const Model& model =
      Keep(Identity("b", "a") +
           NodeText("a", "Identity", "'x'", kFloat + Attr("neuron", "i: 1")) +
           kInput +
           Function(NodeText("p", "Custom") + NodeText("q", "Custom"), "x"));
  std::string seen;
  Importer importer;
  importer.On<ops::Identity>([&](const Node& node, const ops::Identity& op) {
    seen += std::string(op.inputs.input.node) + ">" + std::string(node.name()) +
            " ";
    return absl::OkStatus();
  });
  const std::vector<UnhandledOp> unhandled = importer.Unhandled(model);
  EXPECT(unhandled.size() == 2 && unhandled[0].op == "Custom" &&
         unhandled[0].count == 2 && unhandled[1].node->name() == "x");
  EXPECT_ERROR(importer.Run(model.main()), "'Placeholder', 1 in all");
  EXPECT_ERROR(importer.Ignore("Placeholder").Run(model.main()), "'neuron'");
  EXPECT(importer.AllowAttr("neuron").Run(model.main()).ok() &&
         seen == "x>a a>b ");
  importer.On("Custom",
              [](const Node&) { return absl::UnimplementedError("not yet"); });
  EXPECT_ERROR(importer.Run(*model.FindFunction("f")),
               "node 'p' of op 'Custom': not yet");

  const TypeMap<char> types = {{DataType::kFloat, 'f'}};
  EXPECT(types.Find(DataType::kFloat).value() == 'f' &&
         types.Unmapped(model) == std::vector{DataType::kHalf});
  EXPECT_ERROR(types.Find(DataType::kHalf), "half is not supported");
}

TEST(BadModelsAreRefused) {
  EXPECT_ERROR(ParseText(kInput + kInput), "two nodes are named 'x'");
  EXPECT_ERROR(ParseText(kInput + "node { nmae: 'y' }"), "line 2: ");
  EXPECT_ERROR(ParseText("# nothing"), "with any nodes");
  std::string deep = "node { ";
  for (int i = 0; i < 100000; ++i) deep += "attr { value { func { ";
  EXPECT_ERROR(ParseText(deep), "too deep");
  const std::string pipe = std::string(std::getenv("TEST_TMPDIR")) + "/pipe";
  mkfifo(pipe.c_str(), 0600);
  EXPECT_ERROR(Model::Load(pipe, kOps), "regular file");
  EXPECT_ERROR(Model::Load(pipe + ".pb", kOps), "No such file");
}

TEST(LimitsHold) {
  ModelOptions options;
  options.max_file_bytes = 10;
  EXPECT_ERROR(ParseText(kInput, options), "max_file_bytes");
  options = {};
  options.max_graph_size = 1000;
  const std::string split =
      NodeText("s", "Split", "", Attr("num_split", "i: 1000000"));
  EXPECT_ERROR(ParseText(Function(split, "s:output"), options),
               "max_graph_size");
  options.max_message_bytes = 1 << 20;
  std::string empty_nodes;
  for (int i = 0; i < 1000000; ++i) empty_nodes.append("\n\0", 2);
  EXPECT_ERROR(Model::Parse(empty_nodes, ModelEncoding::kBinary, kOps, options),
               "max_message_bytes");
}

TEST(TextSuffixesMayBeInCapitals) {
  const std::string path = std::string(std::getenv("TEST_TMPDIR")) + "/G.PBTXT";
  std::ofstream(path) << kInput;
  EXPECT(Model::Load(path, kOps).ok());
}

TEST(SavedModelsAreChosenByTags) {
  const auto graph = [](const std::string& tags, const std::string& name) {
    return "meta_graphs { meta_info_def { tags: " + tags + " } graph_def { " +
           NodeText(name, "NoOp") + "} }\r\n";
  };
  const std::string directory = std::getenv("TEST_TMPDIR");
  std::ofstream(directory + "/saved_model.pbtxt")
      << "\xEF\xBB\xBF# As Windows saves it.\r\n"
      << graph("['serve', 'gpu']", "a") << graph("'serve'", "b");
  EXPECT(Model::Load(directory, kOps).value().main().Find("b") != nullptr);
  EXPECT(Model::Load(directory, kOps, {{"gpu", "serve"}})
             .value()
             .main()
             .Find("a") != nullptr);
  EXPECT_ERROR(Model::Load(directory, kOps, {{"train"}}),
               "{serve,gpu} {serve}");
}

}  // namespace
}  // namespace tfops::test
