// Builds a TensorFlow function from the calls that a Swift closure makes.

#ifndef TFOPS_CC_CALL_TRACE_H_
#define TFOPS_CC_CALL_TRACE_H_

#include <string>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "cc/call/node.h"
#include "cc/call/tensor.h"
#include "tensorflow/core/framework/function.pb.h"

struct TFO_Captures {
 public:
  // The tensor's position, at which it is added if it is new.
  size_t IndexOf(TFO_Tensor& tensor);
  const tfops::call::TensorRefs& tensors() const { return tensors_; }

 private:
  tfops::call::TensorRefs tensors_;
  absl::flat_hash_map<const TFO_Tensor*, size_t> indices_;
};

struct TFO_Function {
 public:
  TFO_Function(TFO_Captures* captures, bool returns_captures);

  TFO_Tensor* AddArgument(tensorflow::DataType dtype);
  absl::Status AddCall(const tfops::call::Node& node,
                       tfops::call::Inputs inputs,
                       tfops::call::TensorRefs& outputs);
  void AddResult(TFO_Tensor& tensor);
  void Fail(const absl::Status& status) { status_.Update(status); }
  absl::Status EndTrace();

  // Adds the function to the context, once, and gives its name. No function
  // that shares its captures may be traced afterwards.
  absl::StatusOr<std::string> Register();

 private:
  tensorflow::NodeDef& AddNode(const std::string& op);
  std::string AddUnary(const std::string& op, const std::string& output,
                       tensorflow::DataType dtype, const std::string& input);
  // Side effects happen in the closure's order, even if no result needs them.
  void MakeEffect(tensorflow::NodeDef& node);
  // Gives an int64 variable a buffer that no tensor shares.
  void AddUnsharing(const std::string& variable);
  void AddSignatureInput(const std::string& name, tensorflow::DataType dtype);
  void AddSignatureOutput(const std::string& source,
                          tensorflow::DataType dtype);
  // How nodes of this function refer to `tensor`.
  std::string NameOf(TFO_Tensor& tensor);

  const uint64_t id_;
  TFO_Function* const enclosing_;
  TFO_Captures* const captures_;
  const bool returns_captures_;
  tensorflow::FunctionDef def_;
  std::string last_effect_;  // The node that the next side effect waits for.
  absl::Status status_;
};

namespace tfops::call {

// The innermost function that this thread is tracing, or null.
inline TFO_Function*& RunningTrace() {
  static thread_local TFO_Function* trace = nullptr;
  return trace;
}

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_TRACE_H_
