// Uses only TensorFlow's C API, which is the same in every version.

#include "cc/kernel/tensorflow_library.h"

#include <string>

#include "tensorflow/c/c_api.h"
#include "tensorflow/c/ops.h"

namespace tfops::kernel::internal {
namespace {

std::string_view MinorVersion(std::string_view version) {
  return version.substr(0, version.find('.', version.find('.') + 1));
}

// The C API cannot fail a load, but the error for an invalid attr quotes it.
void FailLoad(const std::string& op, const std::string& message) {
  TF_OpDefinitionBuilder* builder = TF_NewOpDefinitionBuilder(op.c_str());
  TF_OpDefinitionBuilderAddAttr(builder, message.c_str());
  TF_Status* status = TF_NewStatus();
  TF_RegisterOpDefinition(builder, status);
  TF_DeleteStatus(status);
}

}  // namespace

bool LoadIntoTensorFlow(std::initializer_list<TensorFlowOp> ops) {
  const std::string running = TF_Version();
  if (MinorVersion(running) == MinorVersion(TFOPS_TENSORFLOW_VERSION)) {
    return RegisterOps(ops);
  }
  FailLoad(std::string(ops.begin()->kernel.op->name),
           "This library was built for TensorFlow " TFOPS_TENSORFLOW_VERSION
           ", but TensorFlow " +
               running + " is loading it. Build it again for that version.");
  return false;
}

}  // namespace tfops::kernel::internal
