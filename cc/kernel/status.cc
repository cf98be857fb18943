#include "cc/kernel/status.h"

#include <iterator>
#include <new>

namespace tfops::kernel {

std::string Status::ToString() const {
  constexpr const char* kNames[] = {"OK",
                                    "CANCELLED",
                                    "UNKNOWN",
                                    "INVALID_ARGUMENT",
                                    "DEADLINE_EXCEEDED",
                                    "NOT_FOUND",
                                    "ALREADY_EXISTS",
                                    "PERMISSION_DENIED",
                                    "RESOURCE_EXHAUSTED",
                                    "FAILED_PRECONDITION",
                                    "ABORTED",
                                    "OUT_OF_RANGE",
                                    "UNIMPLEMENTED",
                                    "INTERNAL",
                                    "UNAVAILABLE",
                                    "DATA_LOSS",
                                    "UNAUTHENTICATED"};
  const size_t index = static_cast<size_t>(code());
  const std::string name =
      index < std::size(kNames) ? kNames[index] : "UNKNOWN";
  return ok() ? name : name + ": " + error_->message;
}

Status internal::CaughtStatus() {
  try {
    throw;
  } catch (const StatusError& error) {
    return error.status();
  } catch (const std::bad_alloc&) {
    return {StatusCode::kResourceExhausted, "the kernel ran out of memory"};
  } catch (const std::exception& error) {
    return {StatusCode::kUnknown, "the kernel threw: ", error.what()};
  } catch (...) {
    return {StatusCode::kUnknown, "the kernel threw an unknown exception"};
  }
}

}  // namespace tfops::kernel
