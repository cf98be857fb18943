// Calls of TensorFlow's eager C API, as a careful user would write them.

#ifndef BENCHMARKS_CALLS_EAGER_EAGER_CALL_H_
#define BENCHMARKS_CALLS_EAGER_EAGER_CALL_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tensorflow/c/eager/c_api.h"

using Handle = TFE_TensorHandle*;
using Shape = std::vector<int64_t>;

// One tensor, or a list of them.
struct Input {
  Input(Handle tensor) : tensors{tensor} {}
  Input(std::vector<Handle> list) : tensors(std::move(list)), is_list(true) {}

  std::vector<Handle> tensors;
  bool is_list = false;
};

struct EagerCall {
  const char* op;
  std::vector<Input> inputs;
  // Sets only the attrs that are neither inferred nor at their defaults.
  void (*set_attrs)(TFE_Op*) = nullptr;
};

constexpr int kMostOutputs = 4;

// Returns the number of outputs. Every call reuses one TFE_Op and one
// TF_Status.
int Execute(const EagerCall& call, Handle outputs[kMostOutputs]);

Handle NewTensor(TF_DataType type, const Shape& shape, const void* scalars);
Handle NewStrings(const Shape& shape, const std::vector<std::string>& strings);
Handle NewVariable(const std::string& name, Handle value);

// A string counts as the sum of its bytes.
std::vector<double> Scalars(Handle tensor);

#endif  // BENCHMARKS_CALLS_EAGER_EAGER_CALL_H_
