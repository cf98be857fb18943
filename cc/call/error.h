// Carries statuses across the C interface.

#ifndef TFOPS_CC_CALL_ERROR_H_
#define TFOPS_CC_CALL_ERROR_H_

#include <exception>
#include <new>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "cc/call/tfops.h"

struct TFO_Error {
  std::string op;
  absl::Status status;
};

namespace tfops::call {

inline TFO_Bytes ToBytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()),
          static_cast<ptrdiff_t>(text.size())};
}

inline std::string_view ToView(TFO_Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data),
          static_cast<size_t>(bytes.size)};
}

// Runs `body`, which returns a status. Kernels let the standard library's
// exceptions out, and none may unwind into Swift.
template <typename Body>
TFO_Error* Guard(const char* op, Body&& body) {
  absl::Status status;
  try {
    status = body();
  } catch (const std::bad_alloc&) {
    status = absl::ResourceExhaustedError("Out of memory.");
  } catch (const std::exception& exception) {
    status = absl::InternalError(exception.what());
  }
  return status.ok() ? nullptr : new TFO_Error{op, std::move(status)};
}

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_ERROR_H_
