// Collects a call's inputs and attrs, runs it and hands out its outputs.

#include <memory>
#include <vector>

#include "absl/base/casts.h"
#include "cc/call/error.h"
#include "cc/call/plan.h"
#include "cc/call/trace.h"

namespace tfops::call {

struct ThreadState {
  PlanCache plans;
  // Calls are reused, so that a call allocates nothing but its outputs.
  std::vector<std::unique_ptr<TFO_Call>> idle_calls;
  bool eager_only = false;
  TFO_Path last_path = TFO_PathEager;
};

}  // namespace tfops::call

using namespace tfops::call;

struct TFO_Call {
  ThreadState* thread;
  Recording recording;
  absl::Status status;
  bool has_symbolic_input = false;
  std::vector<TFO_Tensor*> inputs;
  TensorRefs retained_inputs;
  TensorRefs outputs;
  const std::vector<int64_t>* output_lengths = nullptr;
  size_t next_output = 0;  // An index into `outputs`.
  size_t next_length = 0;  // An index into `output_lengths`.
  int64_t left_in_list = 0;
};

namespace {

thread_local ThreadState this_thread;

void End(TFO_Call* call) {
  call->status = absl::OkStatus();
  call->has_symbolic_input = false;
  call->inputs.clear();
  call->retained_inputs.clear();
  call->outputs.clear();
  call->next_output = call->next_length = 0;
  call->recording.Trim();
  call->thread->plans.Trim();
  call->thread->idle_calls.emplace_back(call);
}

void EndIfAllTaken(TFO_Call* call) {
  if (call->left_in_list == 0 &&
      call->next_length == call->output_lengths->size()) {
    End(call);
  }
}

absl::Status Run(TFO_Call& call) {
  if (!call.status.ok()) return call.status;
  ThreadState& thread = *call.thread;
  TF_ASSIGN_OR_RETURN(Plan* const plan, thread.plans.Get(call.recording));
  TF_RETURN_IF_ERROR(plan->Check(call.inputs));
  call.output_lengths = &plan->node().output_lengths;
  if (TFO_Function* trace = RunningTrace()) {
    thread.last_path = TFO_PathTraced;
    return trace->AddCall(plan->node(), call.inputs, call.outputs);
  }
  if (call.has_symbolic_input) return SymbolicTensorError();
  return plan->Run(thread.eager_only, absl::MakeSpan(call.inputs), call.outputs,
                   thread.last_path);
}

}  // namespace

TFO_Call* TFO_CallBegin(const uint8_t* op) {
  ThreadState& thread = this_thread;
  TFO_Call* call;
  if (thread.idle_calls.empty()) {
    call = new TFO_Call{&thread};
  } else {
    call = thread.idle_calls.back().release();
    thread.idle_calls.pop_back();
  }
  call->recording.Begin(op);
  return call;
}

void TFO_CallInput(TFO_Call* call, TFO_Tensor* tensor) {
  call->recording.Input(tensor->dtype());
  call->has_symbolic_input |= tensor->symbol() != nullptr;
  call->inputs.push_back(tensor);
}

void TFO_CallInputElement(TFO_Call* call, TFO_Tensor* tensor) {
  call->retained_inputs.push_back(tensor->Retain());
  TFO_CallInput(call, tensor);
}

void TFO_CallInputList(TFO_Call* call, int32_t dtype, ptrdiff_t count) {
  call->recording.InputList(dtype, count);
}

void TFO_CallInputCaptures(TFO_Call* call, const TFO_Captures* captures) {
  for (const TensorRef& tensor : captures->tensors()) {
    TFO_CallInputElement(call, tensor.get());
  }
}

void TFO_CallAttr(TFO_Call* call, const uint8_t* name, TFO_AttrKind kind) {
  call->recording.Attr(name, kind, Recording::kSingle);
}

void TFO_CallAttrList(TFO_Call* call, const uint8_t* name, TFO_AttrKind kind,
                      ptrdiff_t count) {
  call->recording.Attr(name, kind, count);
}

void TFO_CallPutInt(TFO_Call* call, ptrdiff_t value) {
  call->recording.Put(value);
}

void TFO_CallPutFloat(TFO_Call* call, float value) {
  call->recording.Put(absl::bit_cast<uint32_t>(value));
}

void TFO_CallPutBytes(TFO_Call* call, TFO_Bytes value) {
  call->recording.PutBytes(ToView(value));
}

void TFO_CallPutShape(TFO_Call* call, const ptrdiff_t* dimensions,
                      ptrdiff_t rank) {
  call->recording.Put(rank);
  for (ptrdiff_t i = 0; i < rank; ++i) call->recording.Put(dimensions[i]);
}

void TFO_CallPutTensor(TFO_Call* call, TFO_Tensor* tensor) {
  if (tensor->symbol() != nullptr) call->status.Update(SymbolicTensorError());
  tf::TensorProto proto;
  tensor->Host().AsProtoTensorContent(&proto);
  call->recording.PutBytes(proto.SerializeAsString());
}

void TFO_CallPutFunction(TFO_Call* call, TFO_Function* function) {
  const absl::StatusOr<std::string> name = function->Register();
  call->status.Update(name.status());
  call->recording.PutBytes(name.value_or(""));
}

TFO_Error* TFO_CallRun(TFO_Call* call) {
  TFO_Error* error = Guard(call->recording.op(), [&] { return Run(*call); });
  error ? End(call) : EndIfAllTaken(call);
  return error;
}

TFO_Tensor* TFO_CallTakeOutput(TFO_Call* call) {
  TFO_Tensor* output = call->outputs[call->next_output++].release();
  if (call->left_in_list > 0) {
    --call->left_in_list;
  } else {
    ++call->next_length;
  }
  EndIfAllTaken(call);
  return output;
}

ptrdiff_t TFO_CallTakeOutputList(TFO_Call* call) {
  const int64_t length = (*call->output_lengths)[call->next_length++];
  call->left_in_list = length;
  EndIfAllTaken(call);
  return length;
}

TFO_Path TFO_LastPath() { return this_thread.last_path; }

bool TFO_SetEagerOnly(bool eager_only) {
  return std::exchange(this_thread.eager_only, eager_only);
}
