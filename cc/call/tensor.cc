#include "cc/call/tensor.h"

#include <cstring>

#include "absl/strings/str_cat.h"
#include "cc/call/error.h"
#include "cc/call/host_device.h"
#include "cc/call/trace.h"
#include "tensorflow/core/framework/types.h"

namespace tfops::call {

static_assert(sizeof(ptrdiff_t) == sizeof(int64_t));

absl::Status SymbolicTensorError() {
  return absl::FailedPreconditionError(
      "A tensor made inside a traced closure has no value or shape of its own. "
      "Pass it to ops in that closure, or return it.");
}

absl::Status CheckOutput(tf::DataType expected, tf::Tensor& output) {
  if (output.dtype() == expected && output.IsInitialized()) {
    return absl::OkStatus();
  }
  if (output.NumElements() > 0 && output.IsInitialized()) {
    return absl::InvalidArgumentError(
        absl::StrCat("Expected an output of ", tf::DataTypeString(expected),
                     " but got ", tf::DataTypeString(output.dtype()), "."));
  }
  output = tf::Tensor(expected, tf::TensorShape({0}));
  return absl::OkStatus();
}

namespace {

tf::Tensor& Contents(TFO_Tensor* tensor) {
  if (tensor->symbol() != nullptr) {
    TFO_Function* trace = RunningTrace();
    // Reading cannot throw, and outside a trace nothing else can either.
    if (trace == nullptr) LOG(FATAL) << SymbolicTensorError().message();
    trace->Fail(SymbolicTensorError());
  }
  return tensor->Host();
}

}  // namespace
}  // namespace tfops::call

using namespace tfops::call;

TFO_Tensor::~TFO_Tensor() {
  if (auto* handle = handle_.load(std::memory_order_relaxed)) handle->Unref();
}

void TFO_Tensor::Fetch() {
  if (symbol_ == nullptr) {
    TF_CHECK_OK(
        handle_.load()->CopyToDevice(Context(), Context().HostCPU(), &host_));
    pin_ = host_;
    return;
  }
  host_ = tf::Tensor(dtype_, tf::TensorShape());
  if (tf::DataTypeCanUseMemcpy(dtype_)) {
    std::memset(host_.data(), 0, host_.TotalBytes());
  }
}

tf::TensorHandle* TFO_Tensor::Handle() {
  tf::TensorHandle* handle = handle_.load(std::memory_order_acquire);
  if (handle != nullptr) return handle;
  tf::TensorHandle* created = tf::TensorHandle::CreateLocalHandle(
      tf::Tensor(host_), /*d=*/nullptr, /*op_device=*/nullptr, &Context());
  if (handle_.compare_exchange_strong(handle, created)) return created;
  created->Unref();
  return handle;
}

TFO_Error* TFO_TensorNew(int32_t dtype, const ptrdiff_t* dimensions,
                         ptrdiff_t rank, TFO_Tensor** tensor) {
  return Guard("", [&]() -> absl::Status {
    tf::TensorShape shape;
    TF_RETURN_IF_ERROR(tf::TensorShape::BuildTensorShape(
        {reinterpret_cast<const int64_t*>(dimensions),
         static_cast<size_t>(rank)},
        &shape));
    tf::Tensor host(&HostAllocator(), static_cast<tf::DataType>(dtype), shape);
    if (!host.IsInitialized()) throw std::bad_alloc();
    *tensor = new TFO_Tensor(std::move(host));
    return absl::OkStatus();
  });
}

void TFO_TensorRelease(TFO_Tensor* tensor) {
  if (tensor->references_.load(std::memory_order_acquire) == 1 ||
      tensor->references_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    delete tensor;
  }
}

int32_t TFO_TensorDataType(const TFO_Tensor* tensor) { return tensor->dtype(); }

bool TFO_TensorIsSymbolic(const TFO_Tensor* tensor) {
  return tensor->symbol() != nullptr;
}

ptrdiff_t TFO_TensorRank(TFO_Tensor* tensor) { return Contents(tensor).dims(); }

ptrdiff_t TFO_TensorDimension(TFO_Tensor* tensor, ptrdiff_t axis) {
  return Contents(tensor).dim_size(axis);
}

ptrdiff_t TFO_TensorCount(TFO_Tensor* tensor) {
  return Contents(tensor).NumElements();
}

TFO_Bytes TFO_TensorData(TFO_Tensor* tensor) {
  const tf::Tensor& host = Contents(tensor);
  return {static_cast<const uint8_t*>(host.data()),
          host.NumElements() * tf::DataTypeSize(host.dtype())};
}

TFO_Bytes TFO_TensorString(TFO_Tensor* tensor, ptrdiff_t index) {
  return ToBytes(static_cast<tf::tstring*>(Contents(tensor).data())[index]);
}

void TFO_TensorSetString(TFO_Tensor* tensor, ptrdiff_t index, TFO_Bytes value) {
  static_cast<tf::tstring*>(tensor->Host().data())[index] = ToView(value);
}
