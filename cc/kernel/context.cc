#include "cc/kernel/context.h"

namespace tfops::kernel::internal {

int64_t SizeToAllocate(const Port& output, const Shape& shape) {
  const int64_t size = shape.NumElements();
  if (size < 0 || shape.dims().size() > Shape::kMaxRank)
    ThrowInvalidShape(output, shape);
  return size;
}

void ThrowWrongRank(const Port& input, const Shape& shape, int rank) {
  throw StatusError(Status::InvalidArgument("input '", input.name,
                                            "' must have rank ", rank,
                                            ", but its shape is ", shape));
}

void ThrowNoSuchAxis(const Port& input, const Shape& shape, int axis) {
  throw StatusError(Status::InvalidArgument(
      "input '", input.name, "' has no axis ", axis, ": its shape is ", shape));
}

void ThrowWrongType(const Port& port, DataType expected) {
  throw StatusError(Status::InvalidArgument("'", port.name, "' has the dtype ",
                                            port.dtype, ", not ", expected));
}

void ThrowInvalidShape(const Port& output, const Shape& shape) {
  throw StatusError(Status::InvalidArgument("output '", output.name,
                                            "' cannot have the shape ", shape));
}

void ThrowTooLarge(const Port& output) {
  throw StatusError({StatusCode::kResourceExhausted, "output '", output.name,
                     "' is too large to allocate"});
}

void ThrowAllocatedTwice(const Port& output) {
  throw StatusError({StatusCode::kInternal, "the kernel allocated output '",
                     output.name, "' twice"});
}

void ThrowNotAllocated(const Port& output) {
  throw StatusError({StatusCode::kInternal,
                     "the kernel did not allocate output '", output.name, "'"});
}

void ThrowPastEndOfList(size_t index, size_t size) {
  throw StatusError({StatusCode::kOutOfRange, "the kernel asked for tensor ",
                     index, " of a list of ", size});
}

}  // namespace tfops::kernel::internal
