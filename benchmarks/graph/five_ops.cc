// A file of an importer, whose compile time is measured.

#include "ops/node_adapters.h"
#include "tensorflow/core/framework/node_def.pb.h"

int64_t SomeAttr(const tensorflow::NodeDef& def) {
  namespace ops = tfops::ops;
  if (const auto op = tfops::Parse<ops::Conv2D>(def); op.ok())
    return op->attrs.strides[1];
  if (const auto op = tfops::Parse<ops::MaxPool>(def); op.ok())
    return op->attrs.ksize[1];
  if (const auto op = tfops::Parse<ops::MatMul>(def); op.ok())
    return op->attrs.transpose_b;
  if (const auto op = tfops::Parse<ops::ConcatV2>(def); op.ok())
    return op->inputs.axis.port;
  if (const auto op = tfops::Parse<ops::StridedSlice>(def); op.ok())
    return op->attrs.end_mask;
  return def.input_size();
}
