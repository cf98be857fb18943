// Offers a library's ops to TFLite. Includes none of its headers.

#ifndef TFOPS_CC_KERNEL_TFLITE_LIBRARY_H_
#define TFOPS_CC_KERNEL_TFLITE_LIBRARY_H_

#include <cstddef>
#include <initializer_list>

#include "cc/kernel/kernel_spec.h"

struct TfLiteContext;
struct TfLiteDelegate;
struct TfLiteRegistration;

namespace tfops::kernel::internal {

// The `user_data` of a node.
void* NewLiteNode(const KernelSpec& spec, const char* attrs, size_t size);

const TfLiteRegistration* NewRegistration(const KernelSpec& spec,
                                          void* (*init)(TfLiteContext*,
                                                        const char*, size_t));

template <typename Op>
const TfLiteRegistration* RegistrationOf() {
  static const TfLiteRegistration* const registration = NewRegistration(
      KernelOf<Op>(), [](TfLiteContext*, const char* attrs, size_t size) {
        return NewLiteNode(KernelOf<Op>(), attrs, size);
      });
  return registration;
}

// A delegate that runs the custom nodes which have these ops' names.
TfLiteDelegate* NewDelegate(std::initializer_list<const KernelSpec*> kernels);
void DeleteDelegate(TfLiteDelegate* delegate);

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TFLITE_LIBRARY_H_
