#include "cc/call/error.h"

int32_t TFO_ErrorCode(const TFO_Error* error) {
  return static_cast<int32_t>(error->status.code());
}

TFO_Bytes TFO_ErrorOp(const TFO_Error* error) {
  return tfops::call::ToBytes(error->op);
}

TFO_Bytes TFO_ErrorMessage(const TFO_Error* error) {
  return tfops::call::ToBytes(error->status.message());
}

void TFO_ErrorDelete(TFO_Error* error) { delete error; }
