// The C interface through which Swift reaches TensorFlow.
//
// Every integer is a ptrdiff_t, which Swift imports as Int. A dtype is a
// tensorflow::DataType. The caller owns every TFO_ pointer that is returned.

#ifndef TFOPS_CC_CALL_TFOPS_H_
#define TFOPS_CC_CALL_TFOPS_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TFO_Error TFO_Error;
typedef struct TFO_Tensor TFO_Tensor;
typedef struct TFO_Call TFO_Call;
typedef struct TFO_Captures TFO_Captures;
typedef struct TFO_Function TFO_Function;
typedef struct TFO_Model TFO_Model;

// Borrowed from the object that it was asked of.
typedef struct {
  const uint8_t* data;
  ptrdiff_t size;
} TFO_Bytes;

// Errors. A function that returns TFO_Error* returns NULL when it succeeds.

int32_t TFO_ErrorCode(const TFO_Error* error);
TFO_Bytes TFO_ErrorOp(const TFO_Error* error);
TFO_Bytes TFO_ErrorMessage(const TFO_Error* error);
void TFO_ErrorDelete(TFO_Error* error);

// Tensors. Their creator fills them; after that they never change, and any
// thread may use them.

TFO_Error* TFO_TensorNew(int32_t dtype, const ptrdiff_t* dimensions,
                         ptrdiff_t rank, TFO_Tensor** tensor);
void TFO_TensorRelease(TFO_Tensor* tensor);
int32_t TFO_TensorDataType(const TFO_Tensor* tensor);
bool TFO_TensorIsSymbolic(const TFO_Tensor* tensor);
// A symbolic tensor has no contents. Asking for them fails the running trace
// and gives those of a zero scalar.
ptrdiff_t TFO_TensorRank(TFO_Tensor* tensor);
ptrdiff_t TFO_TensorDimension(TFO_Tensor* tensor, ptrdiff_t axis);
ptrdiff_t TFO_TensorCount(TFO_Tensor* tensor);
TFO_Bytes TFO_TensorData(TFO_Tensor* tensor);
TFO_Bytes TFO_TensorString(TFO_Tensor* tensor, ptrdiff_t index);
void TFO_TensorSetString(TFO_Tensor* tensor, ptrdiff_t index, TFO_Bytes value);

// Calls. A call stays on the thread that began it, and reports any fault from
// TFO_CallRun. Op and attr names must be string literals: their addresses
// stand for them in the kernel cache.

typedef enum {
  TFO_AttrString,
  TFO_AttrInt,
  TFO_AttrFloat,
  TFO_AttrBool,
  TFO_AttrType,
  TFO_AttrShape,
  TFO_AttrTensor,
  TFO_AttrFunction,
  TFO_AttrEncoded,  // The bytes of a whole serialized AttrValue.
} TFO_AttrKind;

typedef enum { TFO_PathDirect, TFO_PathEager, TFO_PathTraced } TFO_Path;

TFO_Call* TFO_CallBegin(const uint8_t* op);
// Inputs come in the op's order. The attrs that they imply need not be set.
// `tensor` is borrowed until TFO_CallRun returns.
void TFO_CallInput(TFO_Call* call, TFO_Tensor* tensor);
// A list of `count` elements, which are retained. `dtype` is 0 if they may
// differ.
void TFO_CallInputList(TFO_Call* call, int32_t dtype, ptrdiff_t count);
void TFO_CallInputElement(TFO_Call* call, TFO_Tensor* tensor);
// Each is followed by one TFO_CallPut... for each of its values.
void TFO_CallAttr(TFO_Call* call, const uint8_t* name, TFO_AttrKind kind);
void TFO_CallAttrList(TFO_Call* call, const uint8_t* name, TFO_AttrKind kind,
                      ptrdiff_t count);
void TFO_CallPutInt(TFO_Call* call, ptrdiff_t value);  // Or a bool or dtype.
void TFO_CallPutFloat(TFO_Call* call, float value);
void TFO_CallPutBytes(TFO_Call* call, TFO_Bytes value);
// A rank of -1 is unknown.
void TFO_CallPutShape(TFO_Call* call, const ptrdiff_t* dimensions,
                      ptrdiff_t rank);
void TFO_CallPutTensor(TFO_Call* call, TFO_Tensor* tensor);
void TFO_CallPutFunction(TFO_Call* call, TFO_Function* function);
// The call ends when it fails or when its last output has been taken.
TFO_Error* TFO_CallRun(TFO_Call* call);
TFO_Tensor* TFO_CallTakeOutput(TFO_Call* call);
// Takes the length of a list output, whose tensors are to be taken next.
ptrdiff_t TFO_CallTakeOutputList(TFO_Call* call);

// Both concern the calling thread. The setter returns the previous setting.
TFO_Path TFO_LastPath(void);
bool TFO_SetEagerOnly(bool eager_only);

// Tracing. Between TFO_TraceBegin and TFO_TraceEnd, this thread's calls become
// nodes of a function and give symbolic tensors.

// The outside tensors that some functions use. Each of those functions takes
// all of them as its last arguments.
TFO_Captures* TFO_CapturesNew(void);
void TFO_CapturesDelete(TFO_Captures* captures);
ptrdiff_t TFO_CapturesCount(const TFO_Captures* captures);
void TFO_CallInputCaptures(TFO_Call* call, const TFO_Captures* captures);

// Without `captures`, outside tensors become constants.
TFO_Function* TFO_TraceBegin(TFO_Captures* captures, bool returns_captures);
TFO_Tensor* TFO_TraceArgument(TFO_Function* function, int32_t dtype);
void TFO_TraceResult(TFO_Function* function, TFO_Tensor* tensor);
TFO_Error* TFO_TraceEnd(TFO_Function* function);
void TFO_FunctionDelete(TFO_Function* function);

// SavedModels. Signatures and their tensors are sorted by name.

typedef struct {
  TFO_Bytes name;
  int32_t dtype;
  const ptrdiff_t* dimensions;
  ptrdiff_t rank;  // -1 if unknown.
} TFO_TensorSpec;

typedef struct {
  TFO_Bytes name;
  const TFO_TensorSpec* inputs;
  ptrdiff_t input_count;
  const TFO_TensorSpec* outputs;
  ptrdiff_t output_count;
} TFO_Signature;

TFO_Error* TFO_ModelLoad(const char* path, const char* comma_separated_tags,
                         TFO_Model** model);
void TFO_ModelDelete(TFO_Model* model);
ptrdiff_t TFO_ModelSignatureCount(const TFO_Model* model);
TFO_Signature TFO_ModelSignature(const TFO_Model* model, ptrdiff_t index);
// A NULL input takes the signature's default.
TFO_Error* TFO_ModelRun(TFO_Model* model, ptrdiff_t signature,
                        TFO_Tensor* const* inputs, TFO_Tensor** outputs);

#ifdef __cplusplus
}
#endif

#endif  // TFOPS_CC_CALL_TFOPS_H_
