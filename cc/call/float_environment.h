// While in scope, floats behave as they do in the eager runtime: they round to
// nearest, and denormals are zero.

#ifndef TFOPS_CC_CALL_FLOAT_ENVIRONMENT_H_
#define TFOPS_CC_CALL_FLOAT_ENVIRONMENT_H_

#include <cfenv>
#include <optional>

#include "tensorflow/core/platform/denormal.h"
#include "tensorflow/core/platform/setround.h"

#ifdef __x86_64__
#include <pmmintrin.h>
#endif

namespace tfops::call {

#ifdef __x86_64__

// TensorFlow's own guards, used below, would be a sixth of a small call.
class EagerFloatEnvironment {
 public:
  EagerFloatEnvironment() {
    if ((saved_ & _MM_ROUND_MASK) != _MM_ROUND_NEAREST) {
      round_.emplace(FE_TONEAREST);
    }
    _mm_setcsr((saved_ & ~_MM_ROUND_MASK) | _MM_FLUSH_ZERO_ON |
               _MM_DENORMALS_ZERO_ON);
  }
  ~EagerFloatEnvironment() { _mm_setcsr(saved_); }

 private:
  const unsigned saved_ = _mm_getcsr();
  std::optional<tensorflow::port::ScopedSetRound> round_;
};

#else

class EagerFloatEnvironment {
  const tensorflow::port::ScopedFlushDenormal flush_;
  const tensorflow::port::ScopedSetRound round_{FE_TONEAREST};
};

#endif

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_FLOAT_ENVIRONMENT_H_
