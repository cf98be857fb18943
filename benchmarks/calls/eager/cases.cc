#include "benchmarks/calls/eager/cases.h"

#include <initializer_list>
#include <string_view>

namespace {

Handle Floats(const Shape& shape) {
  int64_t count = 1;
  for (int64_t size : shape) count *= size;
  std::vector<float> scalars(count);
  for (int64_t i = 0; i < count; ++i) scalars[i] = (i * 7 % 13 + 1) / 8.0f;
  return NewTensor(TF_FLOAT, shape, scalars.data());
}

template <typename Scalar>
Handle Vector(TF_DataType type, std::initializer_list<Scalar> scalars) {
  return NewTensor(type, {static_cast<int64_t>(scalars.size())},
                   scalars.begin());
}

Handle Float(float scalar) { return NewTensor(TF_FLOAT, {}, &scalar); }
Handle Int(int32_t scalar) { return NewTensor(TF_INT32, {}, &scalar); }
Handle Ints(std::initializer_list<int32_t> scalars) {
  return Vector(TF_INT32, scalars);
}
Handle Ints2x2(std::initializer_list<int32_t> scalars) {
  return NewTensor(TF_INT32, {2, 2}, scalars.begin());
}
Handle Words() {
  return NewStrings({4}, {"the quick", "Brown", "fox jumps over", ""});
}
Handle Mask() { return Vector(TF_BOOL, {true, false, false, true}); }
Input List(std::vector<Handle> tensors) { return tensors; }

void SetString(TFE_Op* op, const char* name, std::string_view value) {
  TFE_OpSetAttrString(op, name, value.data(), value.size());
}

void SetInts(TFE_Op* op, const char* name,
             std::initializer_list<int64_t> values) {
  TFE_OpSetAttrIntList(op, name, values.begin(), values.size());
}

void SetConvolution(TFE_Op* op) {
  SetInts(op, "strides", {1, 1, 1, 1});
  SetString(op, "padding", "SAME");
}

void SetPool(TFE_Op* op) {
  SetInts(op, "ksize", {1, 2, 2, 1});
  SetInts(op, "strides", {1, 2, 2, 1});
  SetString(op, "padding", "VALID");
}

void SetFloatType(TFE_Op* op) { TFE_OpSetAttrType(op, "dtype", TF_FLOAT); }

// clang-format off
std::vector<EagerCall> CommonOps() {
  Handle vector = Floats({16}), matrix = Floats({4, 4}), image = Floats({1, 6, 6, 2});
  Handle words = Words();
  return {
      {"AddV2", {Float(1.5), Float(2.5)}},
      {"Mul", {vector, Floats({16})}},
      {"Sub", {matrix, Vector<float>(TF_FLOAT, {1, 0, 0, 0})}},
      {"RealDiv", {vector, Float(3)}},
      {"Exp", {vector}},
      {"Tanh", {vector}},
      {"Sigmoid", {vector}},
      {"Relu", {vector}},
      {"Softmax", {Floats({2, 8})}},
      {"MatMul", {matrix, Floats({4, 4})},
       [](TFE_Op* op) { TFE_OpSetAttrBool(op, "transpose_b", true); }},
      {"BiasAdd", {matrix, Floats({4})}},
      {"Conv2D", {image, Floats({3, 3, 2, 2})}, SetConvolution},
      {"MaxPool", {image}, SetPool},
      {"Sum", {matrix, Int(1)}, [](TFE_Op* op) { TFE_OpSetAttrBool(op, "keep_dims", true); }},
      {"Mean", {matrix, Ints({0, 1})}},
      {"ArgMax", {matrix, Int(1)}},
      {"Cast", {vector}, [](TFE_Op* op) { TFE_OpSetAttrType(op, "DstT", TF_INT32); }},
      {"Less", {vector, Float(1)}},
      {"SelectV2", {Mask(), Floats({4}), Float(0)}},
      {"Reshape", {matrix, Ints({2, 8})}},
      {"Transpose", {matrix, Ints({1, 0})}},
      {"ExpandDims", {vector, Int(0)}},
      {"Shape", {image}},
      {"Fill", {Ints({4, 4}), Float(2)}},
      {"ConcatV2", {List({matrix, Floats({4, 2})}), Int(1)}},
      {"Pack", {List({Floats({4}), Floats({4}), Floats({4})})},
       [](TFE_Op* op) { TFE_OpSetAttrInt(op, "axis", 1); }},
      {"AddN", {List({vector, Floats({16}), Floats({16})})}},
      {"Split", {Int(1), matrix}, [](TFE_Op* op) { TFE_OpSetAttrInt(op, "num_split", 2); }},
      {"Unpack", {matrix}, [](TFE_Op* op) { TFE_OpSetAttrInt(op, "num", 4); }},
      {"StridedSlice", {matrix, Ints({1, 0}), Ints({3, 0}), Ints({1, 2})},
       [](TFE_Op* op) { TFE_OpSetAttrInt(op, "end_mask", 2); }},
      {"GatherV2", {matrix, Ints({3, 0, 2}), Int(0)}},
      {"OneHot", {Ints({3, 0, 2}), Int(4), Float(1), Float(0)}},
      {"TopKV2", {Floats({12}), Int(3)}},
      {"Unique", {Ints({4, 1, 4, 2, 1, 7, 7, 4})}},
      {"Pad", {matrix, Ints2x2({1, 1, 0, 2})}},
      {"StringJoin", {List({words, words})}, [](TFE_Op* op) { SetString(op, "separator", "-"); }},
      {"StringToHashBucketFast", {words},
       [](TFE_Op* op) { TFE_OpSetAttrInt(op, "num_buckets", 1000); }},
      {"AsString", {Ints({1, 20, 300, 4000})}},
      {"StringSplitV2", {words, NewStrings({}, {" "})}},
  };
}

std::vector<EagerCall> HeldOutOps() {
  Handle block = Floats({8, 32}), picture = Floats({1, 12, 12, 3}), words = Words();
  const int64_t seven = 7;
  const bool yes = true;
  return {
      {"Maximum", {Floats({256}), Float(1)}},
      {"Sqrt", {Floats({1000})}},
      {"Log", {Floats({3, 5, 7})}},
      {"Square", {Vector<double>(TF_DOUBLE, {1, 2, 3, 4, 5})}},
      {"FloorMod", {Vector<int64_t>(TF_INT64, {17, -4, 99}), NewTensor(TF_INT64, {}, &seven)}},
      {"LogicalAnd", {Mask(), NewTensor(TF_BOOL, {}, &yes)}},
      {"Equal", {words, NewStrings({}, {"Brown"})}},
      {"Softplus", {Floats({64})}},
      {"LeakyRelu", {block}, [](TFE_Op* op) { TFE_OpSetAttrFloat(op, "alpha", 0.1f); }},
      {"LogSoftmax", {block}},
      {"BatchMatMulV2", {Floats({2, 8, 8}), Floats({2, 8, 8})},
       [](TFE_Op* op) { TFE_OpSetAttrBool(op, "adj_y", true); }},
      {"DepthwiseConv2dNative", {picture, Floats({3, 3, 3, 1})}, SetConvolution},
      {"AvgPool", {picture}, SetPool},
      {"Max", {block, Int(0)}},
      {"Cumsum", {Floats({50}), Int(0)},
       [](TFE_Op* op) { TFE_OpSetAttrBool(op, "exclusive", true); }},
      {"Tile", {Floats({2, 3}), Ints({3, 2})}},
      {"Slice", {block, Ints({2, 4}), Ints({4, 8})}},
      {"Squeeze", {Floats({1, 9, 1})}, [](TFE_Op* op) { SetInts(op, "squeeze_dims", {2}); }},
      {"Range", {Int(0), Int(100), Int(3)}},
      {"ReverseV2", {block, Ints({1})}},
      {"SplitV", {block, Ints({8, 20, 4}), Int(1)},
       [](TFE_Op* op) { TFE_OpSetAttrInt(op, "num_split", 3); }},
      {"GatherNd", {block, Ints2x2({0, 1, 7, 30})}},
      {"Where", {Mask()}},
      {"ClipByValue", {block, Float(0.5), Float(1)}},
      {"SparseSoftmaxCrossEntropyWithLogits", {Floats({3, 10}), Ints({9, 0, 4})}},
      {"ResizeBilinear", {picture, Ints({8, 8})},
       [](TFE_Op* op) { TFE_OpSetAttrBool(op, "half_pixel_centers", true); }},
      {"StringLength", {words}, [](TFE_Op* op) { SetString(op, "unit", "UTF8_CHAR"); }},
      {"StringLower", {words}},
      {"StringToNumber", {NewStrings({3}, {"1.5", "-20", "3e2"})}},
      {"Einsum", {List({Floats({3, 5}), Floats({5, 6})})},
       [](TFE_Op* op) { SetString(op, "equation", "ij,jk->ik"); }},
  };
}

std::vector<EagerCall> StatefulOps() {
  Handle value = Floats({4, 4});
  return {
      {"RandomUniform", {Ints({16})}, SetFloatType},
      {"ReadVariableOp", {NewVariable("read", value)}, SetFloatType},
      {"AssignAddVariableOp", {NewVariable("sum", value), value}},
      {"ResourceGather", {NewVariable("rows", value), Ints({3, 0, 2})}, SetFloatType},
      {"ResourceApplyGradientDescent", {NewVariable("weights", value), Float(0.01), value}},
  };
}

std::map<std::string, EagerCall> LargeOps() {
  return {
      {"MatMul/64", {"MatMul", {Floats({64, 64}), Floats({64, 64})}}},
      {"MatMul/256", {"MatMul", {Floats({256, 256}), Floats({256, 256})}}},
      {"MatMul/1024", {"MatMul", {Floats({1024, 1024}), Floats({1024, 1024})}}},
      {"Conv2D/1x28x28x16",
       {"Conv2D", {Floats({1, 28, 28, 16}), Floats({3, 3, 16, 32})}, SetConvolution}},
      {"Conv2D/8x56x56x64",
       {"Conv2D", {Floats({8, 56, 56, 64}), Floats({3, 3, 64, 64})}, SetConvolution}},
      {"AddV2/1000000", {"AddV2", {Floats({1000000}), Floats({1000000})}}},
      {"Sum/1000x1000", {"Sum", {Floats({1000, 1000}), Int(1)}}},
      {"Softmax/256x1000", {"Softmax", {Floats({256, 1000})}}},
      {"Transpose/1000x1000", {"Transpose", {Floats({1000, 1000}), Ints({1, 0})}}},
  };
}
// clang-format on

}  // namespace

std::map<std::string, EagerCall> MakeCases() {
  std::map<std::string, EagerCall> cases = LargeOps();
  for (const auto& calls : {CommonOps(), HeldOutOps(), StatefulOps()}) {
    for (const EagerCall& call : calls) cases.emplace(call.op, call);
  }
  return cases;
}
