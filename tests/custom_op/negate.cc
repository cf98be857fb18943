#include "tests/custom_op/for_2_18_shim.h"

struct Negate : tfops::custom::Negate {
  static Status InferShapes(const Attrs&, const InputShapes& in,
                            const OutputShapes& out) {
    out.y.Set(in.x.shape());
    return Status::Ok();
  }

  Status Invoke(const Attrs&, const Inputs& in, const Outputs& out) const {
    const auto y = out.y.Allocate(in.x.shape());
    for (int64_t i = 0; i < y.size(); ++i) y[i] = -in.x[i];
    return Status::Ok();
  }
};
TFOPS_KERNEL(Negate);
