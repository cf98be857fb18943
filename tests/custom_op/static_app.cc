// Stands for an app that links the ops statically. The test gives it the
// resolver of tf.lite's interpreter, whose code is in libtensorflow_cc.

#include "tests/custom_op/portable_tflite.h"

namespace tflite {
// No wheel has its header.
struct MutableOpResolver {
  void AddCustom(const char* name, const TfLiteRegistration* registration,
                 int version = 1);
};
}  // namespace tflite

extern "C" void AddOps(tflite::MutableOpResolver* resolver) {
  tfops::lite::AddPortable(*resolver);
}
