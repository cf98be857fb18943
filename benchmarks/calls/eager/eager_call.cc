#include "benchmarks/calls/eager/eager_call.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numeric>

#include "tensorflow/c/eager/c_api_experimental.h"
#include "tensorflow/c/tf_tstring.h"

namespace {

TF_Status* const status = TF_NewStatus();

void Check() {
  if (TF_GetCode(status) == TF_OK) return;
  std::fprintf(stderr, "%s\n", TF_Message(status));
  std::exit(1);
}

TFE_Op* ReusedOp() {
  static TFE_Op* const op = [] {
    TFE_Context* context = TFE_NewContext(TFE_NewContextOptions(), status);
    Check();
    return TFE_NewOp(context, "NoOp", status);
  }();
  return op;
}

TF_Tensor* Allocate(TF_DataType type, const Shape& shape, size_t bytes_each) {
  for (int64_t size : shape) bytes_each *= size;
  return TF_AllocateTensor(type, shape.data(), shape.size(), bytes_each);
}

Handle ToHandle(TF_Tensor* tensor) {
  Handle handle = TFE_NewTensorHandle(tensor, status);
  Check();
  TF_DeleteTensor(tensor);
  return handle;
}

double ScalarAt(const TF_Tensor* tensor, int64_t index) {
  const void* data = TF_TensorData(tensor);
  switch (TF_TensorType(tensor)) {
    case TF_FLOAT:
      return static_cast<const float*>(data)[index];
    case TF_DOUBLE:
      return static_cast<const double*>(data)[index];
    case TF_INT32:
      return static_cast<const int32_t*>(data)[index];
    case TF_INT64:
      return static_cast<const int64_t*>(data)[index];
    case TF_BOOL:
      return static_cast<const bool*>(data)[index];
    default:
      const TF_TString* text = static_cast<const TF_TString*>(data) + index;
      const char* bytes = TF_StringGetDataPointer(text);
      return std::accumulate(bytes, bytes + TF_StringGetSize(text), 0.0);
  }
}

}  // namespace

int Execute(const EagerCall& call, Handle outputs[kMostOutputs]) {
  TFE_Op* op = ReusedOp();
  TFE_OpReset(op, call.op, nullptr, status);
  Check();
  for (const Input& input : call.inputs) {
    if (input.is_list) {
      TFE_OpAddInputList(op, const_cast<Handle*>(input.tensors.data()),
                         input.tensors.size(), status);
    } else {
      TFE_OpAddInput(op, input.tensors[0], status);
    }
    Check();
  }
  if (call.set_attrs) call.set_attrs(op);
  int count = kMostOutputs;
  TFE_Execute(op, outputs, &count, status);
  Check();
  return count;
}

Handle NewTensor(TF_DataType type, const Shape& shape, const void* scalars) {
  TF_Tensor* tensor = Allocate(type, shape, TF_DataTypeSize(type));
  std::memcpy(TF_TensorData(tensor), scalars, TF_TensorByteSize(tensor));
  return ToHandle(tensor);
}

Handle NewStrings(const Shape& shape, const std::vector<std::string>& strings) {
  TF_Tensor* tensor = Allocate(TF_STRING, shape, sizeof(TF_TString));
  auto* scalar = static_cast<TF_TString*>(TF_TensorData(tensor));
  for (const std::string& text : strings) {
    TF_StringInit(scalar);
    TF_StringCopy(scalar++, text.data(), text.size());
  }
  return ToHandle(tensor);
}

Handle NewVariable(const std::string& name, Handle value) {
  TFE_Op* op = ReusedOp();
  TFE_OpReset(op, "VarHandleOp", nullptr, status);
  TFE_OpSetAttrString(op, "shared_name", name.data(), name.size());
  TFE_OpSetAttrType(op, "dtype", TFE_TensorHandleDataType(value));
  TFE_OpSetAttrShape(op, "shape", nullptr, -1, status);
  Handle outputs[kMostOutputs];
  int count = 1;
  TFE_Execute(op, outputs, &count, status);
  Check();
  Handle variable = outputs[0];
  Execute({"AssignVariableOp", {variable, value}}, outputs);
  return variable;
}

std::vector<double> Scalars(Handle handle) {
  TF_Tensor* tensor = TFE_TensorHandleResolve(handle, status);
  Check();
  std::vector<double> scalars(TF_TensorElementCount(tensor));
  for (size_t i = 0; i < scalars.size(); ++i) scalars[i] = ScalarAt(tensor, i);
  TF_DeleteTensor(tensor);
  return scalars;
}
