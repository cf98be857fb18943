// Kernels that use what only TensorFlow offers.

#include <algorithm>

#include "tests/custom_op/tensorflow_only_shim.h"

class FillShapes : public tfops::custom::FillShapes {
 public:
  static Status InferShapes(const Attrs& attrs, const InputShapes&,
                            const OutputShapes& out) {
    out.first.Set(attrs.shape);
    for (size_t i = 0; i < attrs.shapes.size(); ++i)
      out.rest[i].Set(attrs.shapes[i]);
    return Status::Ok();
  }

  Status Invoke(const Attrs& attrs, const Inputs&, const Outputs& out) const {
    for (bool& value : out.first.Allocate(attrs.shape)) value = true;
    for (size_t i = 0; i < std::min(attrs.shapes.size(), attrs.values.size());
         ++i) {
      for (bool& value : out.rest[i].Allocate(attrs.shapes[i]))
        value = attrs.values[i];
    }
    return Status::Ok();
  }
};
TFOPS_KERNEL(FillShapes);

class ReverseEach : public tfops::custom::ReverseEach {
 public:
  static Status InferShapes(const Attrs&, const InputShapes& in,
                            const OutputShapes& out) {
    for (size_t i = 0; i < in.tensors.size(); ++i)
      out.reversed[i].Set(in.tensors[i].shape());
    return Status::Ok();
  }

  Status Invoke(const Attrs& attrs, const Inputs& in,
                const Outputs& out) const {
    for (size_t i = 0; i < in.tensors.size(); ++i) {
      tfops::kernel::VisitElementType(attrs.T[i], [&](auto element) {
        using T = decltype(element);
        const auto from = in.tensors[i].As<T>();
        const auto to = out.reversed[i].As<T>().Allocate(from.shape());
        int64_t index = from.size();
        for (const T& value : from) to[--index] = value;
      });
    }
    return Status::Ok();
  }
};
TFOPS_KERNEL(ReverseEach);
