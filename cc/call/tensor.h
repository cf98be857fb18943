// The tensor that Swift holds. It serves the direct and the eager path from
// one buffer, or stands for a value inside a function that is being traced.

#ifndef TFOPS_CC_CALL_TENSOR_H_
#define TFOPS_CC_CALL_TENSOR_H_

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "absl/base/call_once.h"
#include "absl/status/status.h"
#include "absl/types/span.h"
#include "cc/call/context.h"
#include "cc/call/tfops.h"
#include "tensorflow/core/common_runtime/eager/tensor_handle.h"
#include "tensorflow/core/framework/tensor.h"

namespace tfops::call {

struct Symbol {
  uint64_t function_id;
  std::string name;  // As a node's input names it.
};

struct TensorRelease {
  void operator()(TFO_Tensor* tensor) const { TFO_TensorRelease(tensor); }
};
using TensorRef = std::unique_ptr<TFO_Tensor, TensorRelease>;
using TensorRefs = std::vector<TensorRef>;
using Inputs = absl::Span<TFO_Tensor* const>;

absl::Status SymbolicTensorError();

// Checks what a kernel produced, since Swift reads the buffer as `expected`.
// An output that was left unset becomes an empty tensor.
absl::Status CheckOutput(tf::DataType expected, tf::Tensor& output);

}  // namespace tfops::call

struct TFO_Tensor {
 public:
  explicit TFO_Tensor(tensorflow::Tensor&& host)
      : dtype_(host.dtype()), host_(std::move(host)) {}
  // Takes over the reference to `handle`.
  TFO_Tensor(tensorflow::Tensor&& host, tensorflow::TensorHandle* handle)
      : dtype_(host.dtype()), host_(std::move(host)), handle_(handle) {}
  explicit TFO_Tensor(tensorflow::TensorHandle* on_device)
      : dtype_(on_device->dtype), is_on_host_(false), handle_(on_device) {}
  TFO_Tensor(tensorflow::DataType dtype, tfops::call::Symbol symbol)
      : dtype_(dtype),
        is_on_host_(false),
        symbol_(new tfops::call::Symbol(std::move(symbol))) {}
  ~TFO_Tensor();

  tfops::call::TensorRef Retain() {
    references_.fetch_add(1, std::memory_order_relaxed);
    return tfops::call::TensorRef(this);
  }

  tensorflow::DataType dtype() const { return dtype_; }
  const tfops::call::Symbol* symbol() const { return symbol_.get(); }

  // The contents in host memory; zero for a symbolic tensor.
  tensorflow::Tensor& Host() {
    if (!is_on_host_) absl::call_once(fetched_, &TFO_Tensor::Fetch, this);
    return host_;
  }

  tensorflow::TensorHandle* Handle();

 private:
  friend void TFO_TensorRelease(TFO_Tensor* tensor);

  void Fetch();

  std::atomic<int> references_ = 1;
  const tensorflow::DataType dtype_;
  const bool is_on_host_ = true;
  absl::once_flag fetched_;
  tensorflow::Tensor host_;
  // A kernel may overwrite a buffer that only its input refers to. This second
  // reference rules that out, and threads need not fight over a count to do so.
  tensorflow::Tensor pin_ = host_;
  std::atomic<tensorflow::TensorHandle*> handle_ = nullptr;
  const std::unique_ptr<const tfops::call::Symbol> symbol_;
};

#endif  // TFOPS_CC_CALL_TENSOR_H_
