#include "cc/call/context.h"

#include <stdexcept>

#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/tfe_context_internal.h"
#include "tensorflow/c/tf_status_helper.h"

namespace tfops::call {

tf::EagerContext& Context() {
  static tf::EagerContext* const context = [] {
    const tf::TF_StatusPtr status(TF_NewStatus());
    TFE_ContextOptions* options = TFE_NewContextOptions();
    TFE_Context* created = TFE_NewContext(options, status.get());
    TFE_DeleteContextOptions(options);
    if (created == nullptr) throw std::runtime_error(TF_Message(status.get()));
    return tf::ContextFromInterface(tf::unwrap(created));
  }();
  return *context;
}

}  // namespace tfops::call
