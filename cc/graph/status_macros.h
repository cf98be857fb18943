// TensorFlow's own macros for this need its heavy headers.

#ifndef TFOPS_CC_GRAPH_STATUS_MACROS_H_
#define TFOPS_CC_GRAPH_STATUS_MACROS_H_

#include "absl/status/status.h"

#define TFOPS_RETURN_IF_ERROR(expression)                                   \
  do {                                                                      \
    if (absl::Status status_ = (expression); !status_.ok()) return status_; \
  } while (false)

// Declares `name` with the value of a StatusOr.
#define TFOPS_LET(name, ...)                      \
  auto name##_or = (__VA_ARGS__);                 \
  if (!name##_or.ok()) return name##_or.status(); \
  auto& name = *name##_or

#endif  // TFOPS_CC_GRAPH_STATUS_MACROS_H_
