// The op of scale.cc, written on TensorFlow's own API.

#include "tensorflow/core/framework/common_shape_fns.h"
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"

namespace tensorflow {
namespace {

class Scale : public OpKernel {
 public:
  explicit Scale(OpKernelConstruction* context) : OpKernel(context) {
    OP_REQUIRES_OK(context, context->GetAttr("factor", &factor_));
  }

  void Compute(OpKernelContext* context) override {
    const Tensor& input = context->input(0);
    Tensor* output = nullptr;
    OP_REQUIRES_OK(context,
                   context->allocate_output(0, input.shape(), &output));
    const auto x = input.flat<float>();
    auto y = output->flat<float>();
    const float factor = factor_;
    for (int64_t i = 0; i < y.size(); ++i) y(i) = x(i) * factor;
  }

 private:
  float factor_;
};

REGISTER_OP("HandwrittenScale")
    .Input("x: float")
    .Output("y: float")
    .Attr("factor: float")
    .SetShapeFn(shape_inference::UnchangedShape);
REGISTER_KERNEL_BUILDER(Name("HandwrittenScale").Device(DEVICE_CPU), Scale);

}  // namespace
}  // namespace tensorflow
