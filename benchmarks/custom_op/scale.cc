#include "benchmarks/custom_op/scale_shim.h"

struct Scale : tfops::custom::ShimScale {
  static Status InferShapes(const Attrs&, const InputShapes& in,
                            const OutputShapes& out) {
    out.y.Set(in.x.shape());
    return Status::Ok();
  }

  Status Invoke(const Attrs& attrs, const Inputs& in,
                const Outputs& out) const {
    const auto y = out.y.Allocate(in.x.shape());
    const float factor = attrs.factor;
    for (int64_t i = 0; i < y.size(); ++i) y[i] = in.x[i] * factor;
    return Status::Ok();
  }
};
TFOPS_KERNEL(Scale);
