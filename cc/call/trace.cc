#include "cc/call/trace.h"

#include <atomic>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "cc/call/error.h"
#include "tensorflow/core/lib/strings/proto_serialization.h"

using namespace tfops::call;

namespace {

std::atomic<uint64_t> next_function_id = 0;

std::string CaptureName(size_t index) { return absl::StrCat("capture", index); }

}  // namespace

size_t TFO_Captures::IndexOf(TFO_Tensor& tensor) {
  const auto [entry, is_new] = indices_.try_emplace(&tensor, tensors_.size());
  if (is_new) tensors_.push_back(tensor.Retain());
  return entry->second;
}

TFO_Function::TFO_Function(TFO_Captures* captures, bool returns_captures)
    : id_(next_function_id++),
      enclosing_(std::exchange(RunningTrace(), this)),
      captures_(captures),
      returns_captures_(returns_captures) {}

tf::NodeDef& TFO_Function::AddNode(const std::string& op) {
  tf::NodeDef& node = *def_.add_node_def();
  node.set_op(op);
  node.set_name(absl::StrCat(absl::StrReplaceAll(op, {{">", "_"}}), "_",
                             def_.node_def_size()));
  return node;
}

std::string TFO_Function::AddUnary(const std::string& op,
                                   const std::string& output,
                                   tf::DataType dtype,
                                   const std::string& input) {
  tf::NodeDef& node = AddNode(op);
  node.add_input(input);
  (*node.mutable_attr())["T"].set_type(dtype);
  return absl::StrCat(node.name(), ":", output, ":0");
}

void TFO_Function::MakeEffect(tf::NodeDef& node) {
  if (!last_effect_.empty()) node.add_input("^" + last_effect_);
  last_effect_ = node.name();
}

void TFO_Function::AddUnsharing(const std::string& variable) {
  const auto access = [&](const char* op, std::vector<std::string> inputs) {
    tf::NodeDef& node = AddNode(op);
    node.mutable_input()->Add(inputs.begin(), inputs.end());
    (*node.mutable_attr())["dtype"].set_type(tf::DT_INT64);
    MakeEffect(node);
    return node.name();
  };
  const std::string value = access("ReadVariableOp", {variable}) + ":value:0";
  access("AssignVariableOp",
         {variable, AddUnary("DeepCopy", "y", tf::DT_INT64, value)});
}

void TFO_Function::AddSignatureInput(const std::string& name,
                                     tf::DataType dtype) {
  tf::OpDef::ArgDef& arg = *def_.mutable_signature()->add_input_arg();
  arg.set_name(name);
  arg.set_type(dtype);
}

void TFO_Function::AddSignatureOutput(const std::string& source,
                                      tf::DataType dtype) {
  tf::OpDef::ArgDef& arg = *def_.mutable_signature()->add_output_arg();
  arg.set_name(absl::StrCat("result", def_.signature().output_arg_size()));
  arg.set_type(dtype);
  (*def_.mutable_ret())[arg.name()] =
      AddUnary("Identity", "output", dtype, source);
}

std::string TFO_Function::NameOf(TFO_Tensor& tensor) {
  const Symbol* symbol = tensor.symbol();
  if (symbol != nullptr && symbol->function_id == id_) return symbol->name;
  if (captures_ != nullptr) return CaptureName(captures_->IndexOf(tensor));
  if (symbol != nullptr || tensor.dtype() == tf::DT_RESOURCE ||
      tensor.dtype() == tf::DT_VARIANT) {
    Fail(absl::InvalidArgumentError(
        "This op has no input for captured tensors, so its closure cannot "
        "capture a resource, a variant or another closure's tensor."));
    return "";
  }
  tf::NodeDef& node = AddNode("Const");
  auto& attrs = *node.mutable_attr();
  attrs["dtype"].set_type(tensor.dtype());
  tensor.Host().AsProtoTensorContent(attrs["value"].mutable_tensor());
  return absl::StrCat(node.name(), ":output:0");
}

TFO_Tensor* TFO_Function::AddArgument(tf::DataType dtype) {
  std::string name =
      absl::StrCat("argument", def_.signature().input_arg_size());
  AddSignatureInput(name, dtype);
  return new TFO_Tensor(dtype, Symbol{id_, std::move(name)});
}

absl::Status TFO_Function::AddCall(const Node& node, Inputs inputs,
                                   TensorRefs& outputs) {
  std::vector<std::string> sources;
  for (TFO_Tensor* input : inputs) sources.push_back(NameOf(*input));
  TF_RETURN_IF_ERROR(status_);
  if (const auto i = node.OverwrittenInput()) {
    sources[*i] = AddUnary("DeepCopy", "y", inputs[*i]->dtype(), sources[*i]);
  }
  if (node.OverwritesVariable()) AddUnsharing(sources[0]);
  tf::NodeDef& added = AddNode(node.def.op());
  *added.mutable_attr() = node.def.attr();
  for (const std::string& source : sources) added.add_input(source);
  if (node.op_def->is_stateful() || node.UsesType(tf::DT_RESOURCE)) {
    MakeEffect(added);
  }
  for (int i = 0; i < node.op_def->output_arg_size(); ++i) {
    const int64_t length = node.output_lengths[i];
    for (int64_t k = 0; k < (length == Recording::kSingle ? 1 : length); ++k) {
      std::string name = absl::StrCat(
          added.name(), ":", node.op_def->output_arg(i).name(), ":", k);
      outputs.emplace_back(new TFO_Tensor(node.output_types[outputs.size()],
                                          Symbol{id_, std::move(name)}));
    }
  }
  return absl::OkStatus();
}

void TFO_Function::AddResult(TFO_Tensor& tensor) {
  AddSignatureOutput(NameOf(tensor), tensor.dtype());
}

absl::Status TFO_Function::EndTrace() {
  RunningTrace() = enclosing_;
  TF_RETURN_IF_ERROR(status_);
  if (!last_effect_.empty()) {
    def_.mutable_signature()->set_is_stateful(true);
    def_.mutable_signature()->add_control_output("effects");
    (*def_.mutable_control_ret())["effects"] = last_effect_;
  }
  // Threads may share a function with no captures, so it must not change later.
  return captures_ == nullptr ? Register().status() : absl::OkStatus();
}

absl::StatusOr<std::string> TFO_Function::Register() {
  if (!def_.signature().name().empty()) return def_.signature().name();
  for (size_t i = 0; captures_ && i < captures_->tensors().size(); ++i) {
    const tf::DataType dtype = captures_->tensors()[i]->dtype();
    AddSignatureInput(CaptureName(i), dtype);
    if (returns_captures_) AddSignatureOutput(CaptureName(i), dtype);
  }
  // Named for its content, a closure that is traced again adds nothing new.
  const std::string name =
      absl::StrCat("closure_", absl::Hex(tf::DeterministicProtoHash64(def_, 1)),
                   "_", absl::Hex(tf::DeterministicProtoHash64(def_, 2)));
  def_.mutable_signature()->set_name(name);
  if (!Context().FindFunctionByName(name)) {
    TF_RETURN_IF_ERROR(Context().AddFunctionDef(def_));
  }
  return name;
}

TFO_Captures* TFO_CapturesNew() { return new TFO_Captures; }

void TFO_CapturesDelete(TFO_Captures* captures) { delete captures; }

ptrdiff_t TFO_CapturesCount(const TFO_Captures* captures) {
  return captures->tensors().size();
}

TFO_Function* TFO_TraceBegin(TFO_Captures* captures, bool returns_captures) {
  return new TFO_Function(captures, returns_captures);
}

TFO_Tensor* TFO_TraceArgument(TFO_Function* function, int32_t dtype) {
  return function->AddArgument(static_cast<tf::DataType>(dtype));
}

void TFO_TraceResult(TFO_Function* function, TFO_Tensor* tensor) {
  function->AddResult(*tensor);
}

TFO_Error* TFO_TraceEnd(TFO_Function* function) {
  return Guard("", [&] { return function->EndTrace(); });
}

void TFO_FunctionDelete(TFO_Function* function) { delete function; }
