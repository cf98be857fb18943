// Typed views, layouts and descriptors of single nodes.

#include <cmath>

#include "cc/graph/constant.h"
#include "cc/graph/descriptor.h"
#include "cc/graph/layout.h"
#include "tests/graph/cases/support.h"

namespace tfops::test {
namespace {

const Node& Conv(const std::string& attrs,
                 const std::string& strides = "[1, 2, 3, 1]") {
  return OneNode("Conv2D", 2,
                 kFloat + Attr("padding", "s: 'SAME'") +
                     Attr("strides", "list { i: " + strides + " }") + attrs);
}

TEST(StrippedDefaultsAreFilledIn) {
  const ops::Conv2D conv = Parse<ops::Conv2D>(Conv("").def()).value();
  EXPECT(conv.attrs.data_format == ops::Conv2D::DataFormat::kNhwc);
  EXPECT(Holds(conv.attrs.dilations, {1, 1, 1, 1}) &&
         conv.attrs.use_cudnn_on_gpu);
  EXPECT(ops::Spelling(conv.attrs.padding) == "SAME");
  EXPECT(conv.inputs.filter == Endpoint{"in", 1} &&
         conv.outputs.output == Endpoint{"n", 0});
  const auto summary =
      ParseAttrs<ops::ImageSummary>(OneNode("ImageSummary", 2, "").def());
  EXPECT(Holds(
      Constant::Decode(summary.value().bad_color).value().AsInts().value(),
      {255, 0, 0, 255}));
}

TEST(WindowsHaveNamedDimensions) {
  for (const Node* node :
       {&Conv(""), &Conv(Attr("data_format", "s: 'NCHW'"), "[1, 1, 2, 3]"),
        &OneNode("Dilation2D", 2,
                 Attr("strides", "list { i: [1, 2, 3, 1] }"))}) {
    const Dimensions strides = Strides(*node).value();
    EXPECT(strides.height == 2 && strides.width == 3 && strides.channels == 1 &&
           strides.depth == 1);
  }
  EXPECT(Strides(OneNode("Conv3D", 2,
                         Attr("strides", "list { i: [1, 4, 2, 3, 1] }")))
             .value()
             .depth == 4);
  EXPECT(Dilations(OneNode("Dilation2D", 2,
                           Attr("rates", "list { i: [1, 5, 6, 1] }")))
             .value()
             .width == 6);
  EXPECT(KernelSize(
             OneNode("MaxPool", 1, Attr("ksize", "list { i: [1, 7, 8, 1] }")))
             .value()
             .height == 7);
  const Paddings paddings =
      ExplicitPaddings(Conv(Attr("explicit_paddings",
                                 "list { i: [0, 0, 1, 2, 3, 4, 0, 0] }")))
          .value();
  EXPECT(paddings.before.height == 1 && paddings.after.width == 4 &&
         paddings.after.depth == 0);
  const int64_t packed[] = {2, 3, 5, 7, 4};
  EXPECT(NameDimensions(packed, DataFormat::kNchwVectC).value().channels == 12);
  EXPECT_ERROR(Strides(Conv("", "[1, 2]")),
               "'strides': 2 entries do not fit the format NHWC");
  EXPECT_ERROR(Strides(Conv("", "[]")), "'strides' is empty");
  EXPECT_ERROR(Strides(Conv("", "[1, 0, 1, 1]")), "must be at least 1");
  EXPECT(absl::IsNotFound(KernelSize(Conv("")).status()));
}

TEST(FiltersHaveNamedDimensions) {
  const int64_t dims[] = {2, 3, 5, 7}, bias[] = {7};
  const FilterDimensions hwio = NameFilterDimensions(Shape(dims)).value();
  EXPECT(hwio.height == 2 && hwio.width == 3 && hwio.input_channels == 5 &&
         hwio.output_channels == 7);
  const FilterDimensions oihw =
      NameFilterDimensions(Shape(dims), FilterFormat::kOihw).value();
  EXPECT(oihw.height == 5 && oihw.width == 7 && oihw.input_channels == 3 &&
         oihw.output_channels == 2);
  EXPECT_ERROR(NameFilterDimensions(Shape(bias)), "the shape is [7]");
  EXPECT_ERROR(NameFilterDimensions(Shape()), "<unknown>");
}

TEST(UndeclaredAttrs) {
  EXPECT(Conv(Attr("_cloned", "b: true")).As<ops::Conv2D>().ok());
  // "paddxng" has the tag of "padding".
  const Node& node = Conv(Attr("neuron", "s: 'Relu'") +
                          Attr("paddxng", "i: 1") + Attr("_a", "i: 1"));
  EXPECT_ERROR(node.As<ops::Conv2D>(),
               "does not declare the attr 'neuron', 'paddxng'");
  const std::vector<std::string_view> unknown = UnknownAttrs(node);
  EXPECT(Holds<std::string_view>(unknown, {"neuron", "paddxng"}));
  EXPECT(node.As<ops::Conv2D>(unknown).value().attrs.padding ==
         ops::Conv2D::Padding::kSame);
  EXPECT(GetAttr<std::string_view>(node, "neuron").value() == "Relu");
  EXPECT_ERROR(GetAttr<int64_t>(node, "neuron"),
               "'neuron' must be of type int, not string");
}

TEST(FaultsNameTheNodeAndTheAttr) {
  const auto conv = [](const std::string& attrs) {
    return Conv(attrs).As<ops::Conv2D>();
  };
  EXPECT_ERROR(conv(Attr("dilations", "i: 1")),
               "node 'n' of op 'Conv2D': attr 'dilations' must be of type "
               "list(int), not int");
  EXPECT_ERROR(conv(Attr("dilations", "list { i: 1 f: 1 }")), "several kinds");
  EXPECT_ERROR(conv(Attr("data_format", "s: 'nchw'")),
               "one of 'NHWC', 'NCHW', not 'nchw'");
  EXPECT_ERROR(conv(Attr("T", "type: DT_STRING")), "not string");
  EXPECT_ERROR(conv(Attr("T", "type: DT_FLOAT_REF")), "not dtype 101");
  EXPECT_ERROR(conv(Attr("T", "placeholder: 'U'")), "the placeholder 'U'");
  EXPECT_ERROR(OneNode("Conv2D", 2, kFloat).As<ops::Conv2D>(),
               "'strides' is missing");
  EXPECT_ERROR(Conv("").As<ops::MaxPool>(), "the op must be 'MaxPool'");
  EXPECT_ERROR(OneNode("ConcatV2", 2, kFloat + Attr("N", "i: 1")).Arguments(),
               "'N' must be at least 2, not 1");
  EXPECT_ERROR(OneNode("IdentityN", 0, Attr("T", "list {}")).Arguments(),
               "a length of at least 1");
  EXPECT_ERROR(OneNode("Placeholder", 0,
                       Attr("dtype", "type: DT_BOOL") +
                           Attr("shape", "shape { dim { size: -2 } }"))
                   .Arguments(),
               "'shape' must have sizes");
}

TEST(ListArgumentsAreResolved) {
  const auto concat = OneNode("ConcatV2", 4, kFloat + Attr("N", "i: 3"))
                          .As<ops::ConcatV2>()
                          .value();
  EXPECT(concat.inputs.values.size() == 3 &&
         concat.inputs.values[2].port == 2 && concat.inputs.axis.port == 3);
  EXPECT_ERROR(OneNode("ConcatV2", 3, kFloat + Attr("N", "i: 3")).Arguments(),
               "input 'axis'");
  EXPECT_ERROR(OneNode("ConcatV2", 4, kFloat + Attr("N", "i: 2")).Arguments(),
               "4 inputs, but the op takes 3");
  EXPECT_ERROR(
      OneNode("Split", 2, kFloat + Attr("num_split", "i: 1099511627776"))
          .Arguments(),
      "the limit is 1048576");
}

TEST(BoundariesAreDescribed) {
  const std::string base = kFloat + Attr("index", "i: 2");
  const Boundary bare = DescribeBoundary(OneNode("_Retval", 1, base)).value();
  EXPECT(bare.index == 2 && bare.tensor.dtype == DataType::kFloat &&
         !bare.tensor.shape.has_rank() && !bare.tensor.format);
  const std::string shapes =
      Attr("_output_shapes", "list { shape { dim { size: -1 } } }");
  EXPECT(DescribeBoundary(OneNode("_Arg", 0, base + shapes))
             .value()
             .tensor.shape.ToString() == "[?]");
  const auto ascend = [&](const std::string& attrs) {
    return DescribeBoundary(OneNode(
        "_Arg", 0,
        base + Attr("output_tensor_desc", "list { func { " + attrs + " } }")));
  };
  const TensorDescriptor tensor =
      ascend(Attr("serialize_format", "i: 0") +
             Attr("serialize_shape", "list { i: [1, 3] }"))
          .value()
          .tensor;
  EXPECT(tensor.format == DataFormat::kNchw &&
         tensor.shape.ToString() == "[1,3]");
  EXPECT_ERROR(ascend(""), "no attr 'serialize_format'");
  EXPECT_ERROR(DescribeBoundary(Conv("")), "neither an _Arg nor a _Retval");
  const auto outputs = DescribeOutputs(OneNode("Unique", 1, kFloat)).value();
  EXPECT(outputs.size() == 2 && outputs[0].dtype == DataType::kFloat &&
         outputs[1].dtype == DataType::kInt32);
}

TEST(AwkwardNamesAndDefaultsAreExact) {
  using namespace std::string_view_literals;
  const ops::Attrs_ view = OneNode("Attrs", 2, "").As<ops::Attrs_>().value();
  EXPECT(view.attrs.default_ == "*/\\(x)\"\"\"\n\0\377?\?/\\"sv);
  const List<float> floats = view.attrs.repeat;
  EXPECT(floats[0] == 0.1234567f && floats[1] == INFINITY &&
         floats[2] == -INFINITY && std::isnan(floats[3]) &&
         floats[4] == 1e-45f);
  EXPECT(view.attrs.errno_ == int64_t{1} << 40 && view.attrs.std_ == INT64_MIN);
  EXPECT(view.attrs.Self[0] && !view.attrs.Self[1] &&
         view.attrs.switches[0] == "on");
  const List<Shape> shapes = view.attrs.Shape;
  EXPECT(shapes[0].ToString() + shapes[1].ToString() + shapes[2].ToString() ==
         "<unknown>[][?,3]");
  EXPECT(FunctionName(view.attrs.op) == "f" && view.inputs.node.port == 1);
  using Type = ops::Attrs_::Type;
  EXPECT(view.attrs.type == Type::k3d && ops::Spelling(Type::kA) == "a" &&
         ops::Spelling(Type::kA_) == "A");
  EXPECT(ops::Ns_Op::kSpec.name == "Ns_Op" &&
         ops::Ns_Op_::kSpec.name == "Ns>Op");
  EXPECT_ERROR(
      OneNode("Attrs", 2, Attr("modes", "list { s: ['on', 'x'] }")).Arguments(),
      "one of 'on', 'off'");
}

}  // namespace
}  // namespace tfops::test
