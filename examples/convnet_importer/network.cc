// The importer proper: one typed handler for each op.

#include "examples/convnet_importer/network.h"

#include <map>

#include "cc/graph/constant.h"
#include "cc/graph/importer.h"
#include "cc/graph/layout.h"
#include "cc/graph/status_macros.h"
#include "examples/convnet_importer/ops/node_adapters.h"

namespace convnet {
namespace {

namespace ops = tfops::ops;
using tfops::Endpoint;
using tfops::Node;

absl::StatusOr<Window> WindowOf(const Node& node, int64_t height, int64_t width,
                                const tfops::Dimensions& dilations,
                                std::string_view padding) {
  TFOPS_LET(format, tfops::DataFormatOf(node));
  if (format != tfops::DataFormat::kNhwc || padding == "EXPLICIT") {
    return absl::UnimplementedError(
        "only NHWC with SAME or VALID padding is supported");
  }
  TFOPS_LET(strides, tfops::Strides(node));
  return Window{{height, strides.height, dilations.height},
                {width, strides.width, dilations.width},
                padding == "SAME"};
}

class Network {
 public:
  explicit Network(const std::vector<float>& input) {
    // Constants are read where they are used, through any Identity nodes.
    importer_.Ignore("Const").Ignore("Identity").Ignore("NoOp");
    Define<ops::Placeholder>([&](const Node&, const ops::Placeholder& op) {
      return Reshape({{static_cast<int64_t>(input.size())}, input},
                     op.attrs.shape.dims().ToVector());
    });
    Define<ops::Conv2D>([this](const Node& node,
                               const ops::Conv2D& op) -> absl::StatusOr<Array> {
      TFOPS_LET(image, Get(op.inputs.input));
      TFOPS_LET(filter, Get(op.inputs.filter));
      TFOPS_LET(kernel,
                tfops::NameFilterDimensions(tfops::Shape(filter.shape)));
      TFOPS_LET(dilations, tfops::Dilations(node));
      TFOPS_LET(window, WindowOf(node, kernel.height, kernel.width, dilations,
                                 ops::Spelling(op.attrs.padding)));
      return Convolve(image, filter, window);
    });
    DefinePool<ops::MaxPool>(&ops::MaxPool::Inputs::input, Pooling::kMax);
    DefinePool<ops::AvgPool>(&ops::AvgPool::Inputs::value, Pooling::kAverage);
    Define<ops::BiasAdd>(
        [this](const Node&, const ops::BiasAdd& op) -> absl::StatusOr<Array> {
          if (op.attrs.data_format != ops::BiasAdd::DataFormat::kNhwc)
            return absl::UnimplementedError("only NHWC is supported");
          return Sum(op.inputs.value, op.inputs.bias);
        });
    Define<ops::AddV2>([this](const Node&, const ops::AddV2& op) {
      return Sum(op.inputs.x, op.inputs.y);
    });
    Define<ops::MatMul>(
        [this](const Node&, const ops::MatMul& op) -> absl::StatusOr<Array> {
          TFOPS_LET(a, Get(op.inputs.a));
          TFOPS_LET(b, Get(op.inputs.b));
          return MatMul(a, op.attrs.transpose_a, b, op.attrs.transpose_b);
        });
    Define<ops::Reshape>(
        [this](const Node&, const ops::Reshape& op) -> absl::StatusOr<Array> {
          TFOPS_LET(array, Get(op.inputs.tensor));
          TFOPS_LET(shape, tfops::Constant::Of(op.inputs.shape));
          TFOPS_LET(sizes, shape.AsInts());
          return Reshape(std::move(array), sizes.ToVector());
        });
    Define<ops::Relu>([this](const Node&, const ops::Relu& op) {
      return Apply(Relu, op.inputs.features);
    });
    Define<ops::Softmax>([this](const Node&, const ops::Softmax& op) {
      return Apply(Softmax, op.inputs.logits);
    });
  }

  absl::StatusOr<Array> Compute(const tfops::Graph& graph, Endpoint output) {
    TFOPS_RETURN_IF_ERROR(importer_.Run(graph, {output}));
    return Get(output);
  }

 private:
  template <typename Op, typename Function>
  void Define(Function compute) {
    importer_.On<Op>(
        [this, compute](const Node& node, const Op& op) -> absl::Status {
          TFOPS_LET(result, compute(node, op));
          results_[&node] = std::move(result);
          return absl::OkStatus();
        });
  }

  template <typename Op>
  void DefinePool(Endpoint Op::Inputs::* input, Pooling pooling) {
    Define<Op>([this, input, pooling](const Node& node,
                                      const Op& op) -> absl::StatusOr<Array> {
      TFOPS_LET(image, Get(op.inputs.*input));
      TFOPS_LET(kernel, tfops::KernelSize(node));
      if (kernel.batch != 1 || kernel.channels != 1)
        return absl::UnimplementedError("only pixels can be pooled");
      TFOPS_LET(window, WindowOf(node, kernel.height, kernel.width, {},
                                 ops::Spelling(op.attrs.padding)));
      return Pool(image, window, pooling);
    });
  }

  absl::StatusOr<Array> Get(Endpoint tensor) const {
    TFOPS_LET(origin, tfops::LookThrough(tensor));
    if (const auto found = results_.find(origin.producer);
        found != results_.end())
      return found->second;
    TFOPS_LET(constant, tfops::Constant::Of(origin));
    TFOPS_LET(values, constant.Values<float>());
    return Array{constant.shape().dims().ToVector(),
                 {values.begin(), values.end()}};
  }

  absl::StatusOr<Array> Sum(Endpoint first, Endpoint second) const {
    TFOPS_LET(a, Get(first));
    TFOPS_LET(b, Get(second));
    return Add(std::move(a), b);
  }

  absl::StatusOr<Array> Apply(Array (*function)(Array), Endpoint tensor) const {
    TFOPS_LET(array, Get(tensor));
    return function(std::move(array));
  }

  tfops::Importer importer_;
  std::map<const Node*, Array> results_;
};

}  // namespace

absl::StatusOr<Array> Run(const std::string& model_path,
                          std::string_view output_name,
                          const std::vector<float>& input) {
  TFOPS_LET(model, tfops::Model::Load(model_path, tfops::kOps));
  TFOPS_LET(output, model.main().FindTensor(output_name));
  return Network(input).Compute(model.main(), output);
}

}  // namespace convnet
