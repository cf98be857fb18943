// A program that uses a custom op's C++ adapters has its library loaded.

#include <cstdio>

#include "tensorflow/c/c_api.h"
#include "tensorflow/core/framework/node_def.pb.h"
#include "tests/custom_op/bindings/node_adapters.h"

int main() {
  tensorflow::NodeDef def;
  def.set_op("EchoAttrs");
  def.add_input("x");
  (*def.mutable_attr())["count"].set_i(3);
  const auto echo = tfops::Parse<tfops::ops::EchoAttrs>(def);
  const bool is_typed =
      echo.ok() && echo->attrs.count == 3 && echo->attrs.counts[1] == -2;

  TF_Status* status = TF_NewStatus();
  const TF_Buffer* kernels = TF_GetRegisteredKernelsForOp("EchoAttrs", status);
  const bool is_loaded = TF_GetCode(status) == TF_OK && kernels->length > 0;

  std::printf("typed: %d, loaded: %d\n", is_typed, is_loaded);
  return !(is_typed && is_loaded);
}
