// Seeded random inputs. Each test also counts outcomes, to show that it reaches
// both.

#include <random>
#include <regex>

#include "cc/graph/constant.h"
#include "cc/graph/descriptor.h"
#include "google/protobuf/io/zero_copy_stream_impl_lite.h"
#include "tensorflow/core/framework/graph.pb.h"
#include "tests/graph/cases/support.h"

namespace tfops::test {
namespace {

std::mt19937 generator;

size_t Below(size_t limit) { return generator() % limit; }

template <typename T>
T Pick(std::initializer_list<T> choices) {
  return choices.begin()[Below(choices.size())];
}

int64_t AnyInt() {
  return Pick<int64_t>({1, 1, 1, 2, 2, 3, 0, -1, -2, 1 << 20, int64_t{1} << 40,
                        INT64_MAX, INT64_MIN});
}

std::string Mutated(std::string bytes) {
  for (size_t edits = 1 + Below(3); edits > 0 && !bytes.empty(); --edits) {
    const size_t at = Below(bytes.size());
    if (Below(8) == 0) {
      bytes.resize(at);
    } else {
      bytes[at] =
          Pick<int>({bytes[at] + 1, bytes[at] ^ 1 << Below(8), 0, 0xFF});
    }
  }
  return bytes;
}

void Fill(tensorflow::TensorProto& tensor, int depth = 0) {
  const int dtype = Below(4) == 0 ? Pick({7, 21}) : Below(36);
  tensor.set_dtype(static_cast<tensorflow::DataType>(dtype));
  for (size_t rank = Below(3); rank > 0; --rank)
    tensor.mutable_tensor_shape()->add_dim()->set_size(AnyInt());
  if (dtype == 21 && depth < 3) {
    tensorflow::VariantTensorDataProto variant;
    variant.set_type_name("tensorflow::TensorList");
    const std::string metadata("\1\0\0\5\30\1", 6);
    variant.set_metadata(Below(2) ? metadata : Mutated(metadata));
    if (Below(2)) Fill(*variant.add_tensors(), depth + 1);
    const std::string bytes = variant.SerializeAsString();
    if (Below(2))
      tensor.set_tensor_content(static_cast<char>(bytes.size()) + bytes);
    *tensor.add_variant_val() = variant;
  } else if (Below(2)) {
    tensor.set_tensor_content(
        Mutated(std::string(Pick({1, 2, 4, 8, 16}), '\1')));
  }
  for (size_t count = Below(4); count > 0; --count) {
    tensor.add_int_val(generator());
    tensor.add_half_val(generator());
    tensor.add_scomplex_val(1);
    tensor.add_dcomplex_val(1);
    tensor.add_string_val("ab");
    tensor.mutable_float8_val()->push_back(generator());
  }
}

void Fill(tensorflow::AttrValue& value, const AttrSpec& spec) {
  const auto dtype = [] {
    return static_cast<tensorflow::DataType>(Below(8) ? Pick({1, 3})
                                                      : Below(120));
  };
  switch (Below(12) ? spec.kind : static_cast<AttrKind>(Below(16))) {
    case AttrKind::kString:
      return value.set_s(std::string(
          spec.is_enum() && Below(8) ? spec.allowed_strings[Below(2)] : "x"));
    case AttrKind::kInt:
      return value.set_i(AnyInt());
    case AttrKind::kBool:
      return value.set_b(Below(2));
    case AttrKind::kType:
      return value.set_type(dtype());
    case AttrKind::kShape:
      return value.mutable_shape()->add_dim()->set_size(AnyInt());
    case AttrKind::kTensor:
      return Fill(*value.mutable_tensor());
    case AttrKind::kTypeList:
      return value.mutable_list()->add_type(dtype());
    case AttrKind::kIntList:
      for (int count = Pick({4, 4, 5, 8, 1, 0}); count > 0; --count)
        value.mutable_list()->add_i(AnyInt());
      return;
    default:
      return;
  }
}

void Fill(tensorflow::NodeDef& def, int index) {
  const OpSpec& op = *kOps.ops[Below(kOps.ops.size())];
  def.set_name(std::to_string(index));
  def.set_op(std::string(op.name));
  for (size_t i = 0; i < op.inputs.size(); ++i) {
    def.add_input(std::to_string(Below(6)) +
                  Pick({"", "", "", "", ":1", ":output:0", ":output"}));
  }
  for (const AttrSpec& spec : op.attrs) {
    std::string name(spec.name);
    if (Below(20) == 0) name[Below(name.size())] = Pick({'_', 'q'});
    if (Below(spec.is_required ? 20 : 2))
      Fill((*def.mutable_attr())[name], spec);
  }
}

tensorflow::GraphDef AnyGraph() {
  tensorflow::GraphDef graph;
  tensorflow::FunctionDef& function = *graph.mutable_library()->add_function();
  function.mutable_signature()->set_name("f");
  function.mutable_signature()->add_input_arg()->set_name("5");
  function.mutable_signature()->add_output_arg()->set_name("y");
  (*function.mutable_ret())["y"] = "0:output:0";
  for (int i = 0; i < 6; ++i) Fill(*graph.add_node(), i);
  for (int i = 0; i < 5; ++i) Fill(*function.add_node_def(), i);
  return graph;
}

// With maps in a fixed order, so that a seed always gives the same bytes.
std::string Serialized(const tensorflow::GraphDef& graph) {
  std::string bytes;
  {
    google::protobuf::io::StringOutputStream stream(&bytes);
    google::protobuf::io::CodedOutputStream coded(&stream);
    coded.SetSerializationDeterministic(true);
    EXPECT(graph.SerializeToCodedStream(&coded));
  }
  return bytes;
}

void ReadAll(const Constant& constant) {
  EXPECT(constant.bytes().size() ==
         constant.size() * DataTypeSize(constant.dtype()));
  if (const auto doubles = constant.AsDoubles(); doubles.ok())
    EXPECT(doubles->ToVector().size() >= constant.size());
  for (std::string_view text :
       constant.Strings().value_or(List<std::string_view>()))
    EXPECT(std::string(text) == text);  // AddressSanitizer checks the read.
  for (const TensorList& list :
       constant.TensorLists().value_or(absl::Span<const TensorList>())) {
    EXPECT(list.element_shape.IsValid());
    for (const auto& element : list.elements) {
      if (element) ReadAll(*element);
    }
  }
}

void ReadAll(const Model& model) {
  for (const Graph& graph : model.graphs()) {
    if (const auto sorted = graph.Sorted(); sorted.ok())
      EXPECT(sorted->size() == graph.all_nodes().size());
    for (const Node& node : graph.all_nodes()) {
      for (std::string_view name : AttrNames(node))
        (void)GetAttrValue(node, name);
      (void)node.Arguments(), (void)Strides(node), (void)KernelSize(node),
          (void)Dilations(node);
      (void)ExplicitPaddings(node), (void)DescribeBoundary(node),
          (void)DeclaredShape(node);
      if (const auto constant = Constant::Of({node.name(), 0, &node}, 4096);
          constant.ok())
        ReadAll(*constant);
    }
  }
  for (DataType dtype : UsedDataTypes(model)) (void)DataTypeName(dtype);
}

TEST(NamesParseAsTheirGrammarSays) {
  generator.seed(1);
  const std::regex grammar(
      R"(\^([^:]+)|([^:^][^:]*)(?::([^:0-9][^:]*))?(?::([0-9]+))?)");
  int num_valid = 0;
  for (int round = 0; round < 10000; ++round) {
    std::string text;
    for (size_t size = Below(8); size > 0; --size)
      text += Pick({'a', 'b', ':', ':', '^', '0', '7', '-'});
    const std::optional<TensorName> name = ParseTensorName(text);
    std::smatch parts;
    EXPECT(name.has_value() == std::regex_match(text, parts, grammar));
    if (!name || parts.empty()) continue;
    ++num_valid;
    EXPECT(name->is_control == parts[1].matched &&
           name->node == parts.str(1) + parts.str(2) &&
           name->output == parts.str(3));
    EXPECT(name->index == (parts[4].matched   ? std::stoi(parts[4])
                           : parts[3].matched ? TensorName::kWholeList
                                              : 0));
  }
  EXPECT(num_valid > 2000 && num_valid < 8000);
}

TEST(OnePassAgreesWithReadingByName) {
  generator.seed(2);
  int num_valid = 0;
  for (int round = 0; round < 10000; ++round) {
    tensorflow::NodeDef def;
    Fill(def, 0);
    const Node node(def, kOps.Find(def.op()));
    const AttrTable& table = node.spec()->attrs;
    bool is_valid = UnknownAttrs(node).empty();
    for (const AttrSpec& spec : table)
      is_valid &= GetAttrValue(node, spec.name).ok();
    const auto* defaults = static_cast<const char*>(table.defaults);
    std::vector<char> attrs(defaults, defaults + table.struct_size);
    EXPECT(internal::ParseAttrs(*node.spec(), def, {}, attrs.data()).ok() ==
           is_valid);
    num_valid += is_valid;
  }
  EXPECT(num_valid > 2000 && num_valid < 8000);
}

TEST(TensorsDecodeOrFail) {
  generator.seed(3);
  int num_valid = 0;
  for (int round = 0; round < 20000; ++round) {
    tensorflow::TensorProto tensor;
    Fill(tensor);
    const absl::StatusOr<Constant> constant =
        Constant::Decode(&tensor, 1 << 14);
    if (constant.ok()) ReadAll(*constant);
    num_valid += constant.ok();
  }
  EXPECT(num_valid > 4000 && num_valid < 16000);
}

TEST(DamagedModelsLoadOrFail) {
  generator.seed(4);
  int num_valid = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::string bytes = Serialized(AnyGraph());
    ModelOptions options;
    options.max_graph_size = 1000;
    const auto model = Model::Parse(round % 4 ? Mutated(bytes) : bytes,
                                    ModelEncoding::kBinary, kOps, options);
    if (model.ok()) ReadAll(*model);
    num_valid += model.ok();
  }
  EXPECT(num_valid > 500 && num_valid < 1800);
}

TEST(LookThroughAndSortedAgreeWithAWalk) {
  generator.seed(5);
  int num_sorted = 0;
  for (int round = 0; round < 2000; ++round) {
    constexpr int kSize = 8;
    tensorflow::GraphDef def;
    std::vector<int> sources(kSize, -1);
    for (int i = 0; i < kSize; ++i) {
      def.add_node()->set_name(std::to_string(i));
      if (Below(4))
        def.mutable_node(i)->add_input(
            std::to_string(sources[i] = Below(kSize)));
      def.mutable_node(i)->set_op(sources[i] < 0 ? "Source" : "Identity");
    }
    const Model model = Model::View(def, kOps).value();
    bool has_cycle = false;
    for (int i = 0; i < kSize; ++i) {
      int at = i;
      for (int step = 0; step < kSize && sources[at] >= 0; ++step)
        at = sources[at];
      const auto origin =
          LookThrough(model.main().FindTensor(std::to_string(i)).value());
      EXPECT(sources[at] >= 0 ? !origin.ok()
                              : origin.value().node == std::to_string(at));
      has_cycle |= sources[at] >= 0;
    }
    const auto sorted = model.main().Sorted();
    EXPECT(sorted.ok() != has_cycle);
    if (!sorted.ok()) continue;
    ++num_sorted;
    for (auto node = sorted->begin(); node != sorted->end(); ++node) {
      for (Endpoint input : (*node)->inputs())
        EXPECT(std::find(sorted->begin(), node, input.producer) != node);
    }
  }
  EXPECT(num_sorted > 200 && num_sorted < 1800);
}

}  // namespace
}  // namespace tfops::test
