#ifndef TFOPS_CC_KERNEL_STATUS_H_
#define TFOPS_CC_KERNEL_STATUS_H_

#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "cc/attrs/data_type.h"
#include "cc/attrs/shape.h"

namespace tfops::kernel {

// Has the numbers of `absl::StatusCode`.
enum class StatusCode {
  kOk,
  kCancelled,
  kUnknown,
  kInvalidArgument,
  kDeadlineExceeded,
  kNotFound,
  kAlreadyExists,
  kPermissionDenied,
  kResourceExhausted,
  kFailedPrecondition,
  kAborted,
  kOutOfRange,
  kUnimplemented,
  kInternal,
  kUnavailable,
  kDataLoss,
  kUnauthenticated,
};

// Success, or a code and a message that reach the op's caller.
class [[nodiscard]] Status {
 public:
  Status() = default;

  // The message joins its parts: strings, numbers, shapes and dtypes.
  template <typename... Parts>
  [[gnu::cold, gnu::noinline]] Status(StatusCode code, const Parts&... parts) {
    if (code == StatusCode::kOk) return;
    error_.reset(new Error{code, {}});
    (Append(parts), ...);
  }

  static Status Ok() { return {}; }

  template <typename... Parts>
  static Status InvalidArgument(const Parts&... parts) {
    return {StatusCode::kInvalidArgument, parts...};
  }

  bool ok() const { return error_ == nullptr; }
  StatusCode code() const { return ok() ? StatusCode::kOk : error_->code; }
  std::string_view message() const {
    return ok() ? std::string_view() : error_->message;
  }

  // Such as "INVALID_ARGUMENT: the message".
  std::string ToString() const;

 private:
  struct Error {
    StatusCode code;
    std::string message;
  };

  template <typename Part>
  void Append(const Part& part) {
    if constexpr (std::is_same_v<Part, Shape>) {
      error_->message += part.ToString();
    } else if constexpr (std::is_same_v<Part, DataType>) {
      error_->message += DataTypeName(part);
    } else if constexpr (std::is_arithmetic_v<Part> &&
                         !std::is_same_v<Part, char>) {
      error_->message += std::to_string(part);
    } else {
      error_->message += part;
    }
  }

  std::unique_ptr<Error> error_;
};

// Ends a kernel's method from any depth. The op's caller gets the status.
class StatusError : public std::exception {
 public:
  explicit StatusError(const Status& status)
      : code_(status.code()), message_(status.message()) {}

  Status status() const { return {code_, message_}; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  StatusCode code_;
  std::string message_;
};

namespace internal {

// The status for the exception that is being handled.
Status CaughtStatus();

// No exception may unwind into TensorFlow or TFLite.
template <typename Body>
Status Catching(Body body) {
  try {
    return body();
  } catch (...) {
    return CaughtStatus();
  }
}

}  // namespace internal
}  // namespace tfops::kernel

#endif  // TFOPS_CC_KERNEL_STATUS_H_
