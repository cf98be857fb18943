#include "cc/graph/node.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "cc/graph/proto_attr.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"
#include "tensorflow/core/framework/node_def.pb.h"

namespace tfops {
namespace {

using internal::ProtoAttr;
using internal::Quoted;
using tensorflow::NodeDef;

[[gnu::cold]] absl::Status NodeError(
    const NodeDef& def, std::string_view problem,
    absl::StatusCode code = absl::StatusCode::kInvalidArgument) {
  return {code, absl::StrCat("node ", Quoted(def.name()), " of op ",
                             Quoted(def.op()), ": ", problem)};
}

bool IsAccepted(std::string_view undeclared, const CustomAttrs& custom) {
  return std::find(custom.begin(), custom.end(), undeclared) != custom.end() ||
         undeclared.substr(0, 1) == "_";
}

// Goes through the attrs again in a fixed order, as that of a protobuf map
// changes from run to run.
[[gnu::cold]] absl::Status DescribeFirstFault(const OpSpec& op,
                                              const NodeDef& def,
                                              const CustomAttrs& custom,
                                              void* attrs) {
  if (def.op() != op.name)
    return NodeError(def, absl::StrCat("the op must be '", op.name, "'"));
  for (const AttrSpec& spec : op.attrs) {
    const auto found = def.attr().find(std::string(spec.name));
    if (found == def.attr().end()) {
      if (spec.is_required)
        return NodeError(def, DescribeAttrFault(spec, AttrFault::kMissing));
      continue;
    }
    const ProtoAttr source(found->second);
    const AttrFault fault = ReadAttr(spec, source, attrs);
    if (fault != AttrFault::kNone)
      return NodeError(def, source.Describe(spec, fault));
  }
  std::vector<std::string> unknown;
  for (const auto& [name, value] : def.attr()) {
    if (!op.attrs.Find(name) && !IsAccepted(name, custom))
      unknown.push_back(Quoted(name));
  }
  std::sort(unknown.begin(), unknown.end());
  std::string problem = "the op does not declare the attr";
  for (const std::string& name : unknown) {
    absl::StrAppend(&problem, &name == &unknown.front() ? " " : ", ", name);
  }
  return NodeError(def, problem);
}

void FillEncodedDefaults(const AttrTable& table, void* attrs) {
  for (const AttrSpec& spec : table) {
    if (!spec.encoded_default.empty())
      ReadAttr(spec, ProtoAttr(internal::DecodedDefault(spec)), attrs);
  }
}

Endpoint EndpointOf(const std::string& valid_input) {
  const TensorName name = *ParseTensorName(valid_input);
  return {name.node, name.index};
}

}  // namespace

std::string Endpoint::ToString() const { return absl::StrCat(node, ":", port); }

absl::Status internal::ParseAttrs(const OpSpec& op, const NodeDef& def,
                                  const CustomAttrs& custom, void* attrs) {
  if (def.op() != op.name) return DescribeFirstFault(op, def, custom, attrs);
  if (op.attrs.has_encoded_defaults) FillEncodedDefaults(op.attrs, attrs);
  uint32_t num_required = 0;
  for (const auto& [name, value] : def.attr()) {
    const AttrSpec* spec = op.attrs.Find(name);
    if (spec ? ReadAttr(*spec, ProtoAttr(value), attrs) != AttrFault::kNone
             : !IsAccepted(name, custom)) {
      return DescribeFirstFault(op, def, custom, attrs);
    }
    num_required += spec && spec->is_required;
  }
  if (num_required != op.attrs.num_required)
    return DescribeFirstFault(op, def, custom, attrs);
  return absl::OkStatus();
}

Node::Node(const NodeDef& def, const OpSpec* spec) : def_(&def), spec_(spec) {
  size_t num_data = 0;
  for (int i = 0; i < def.input_size(); ++i) {
    absl::StatusOr<TensorName> name = ParseInput(i);
    if (name.ok() && !name->output.empty()) {
      name = Error("input " + Quoted(def.input(i)) +
                   " needs its function: read the node from a Graph");
    }
    if (!name.ok()) {
      input_status_ = name.status();
      return;
    }
    num_data += !name->is_control;
  }
  const List<Endpoint> all = internal::ConvertedList<EndpointOf>(def.input());
  inputs_ = all.Slice(0, num_data);
  control_inputs_ = all.Slice(num_data, all.size() - num_data);
}

absl::StatusOr<TensorName> Node::ParseInput(int index) const {
  const std::string& text = def_->input(index);
  const std::optional<TensorName> name = ParseTensorName(text);
  if (!name)
    return Error("input " + Quoted(text) + " is not the name of a tensor");
  if (!name->is_control && index > 0 && def_->input(index - 1)[0] == '^') {
    return Error("input " + Quoted(text) + " comes after a control input");
  }
  return *name;
}

std::string_view Node::name() const { return def_->name(); }
std::string_view Node::op() const { return def_->op(); }
std::string_view Node::device() const { return def_->device(); }

absl::Status Node::Error(std::string_view problem) const {
  return NodeError(*def_, problem);
}

absl::Status Node::Error(const absl::Status& cause) const {
  return NodeError(*def_, cause.message(), cause.code());
}

List<Endpoint> Node::FirstOutputs(size_t count) const {
  if (is_in_graph_) {
    return {this, count, [](const void* source, size_t port) {
              const auto* node = static_cast<const Node*>(source);
              return Endpoint{node->name(), static_cast<int>(port), node};
            }};
  }
  // A Node on its own may be a temporary, which its views outlive.
  return {def_, count, [](const void* source, size_t port) {
            return Endpoint{static_cast<const NodeDef*>(source)->name(),
                            static_cast<int>(port)};
          }};
}

template <typename Visitor>
absl::Status Node::VisitArguments(const OpSpec& op, const CustomAttrs& custom,
                                  void* attrs, Visitor visit) const {
  TFOPS_RETURN_IF_ERROR(internal::ParseAttrs(op, *def_, custom, attrs));
  TFOPS_RETURN_IF_ERROR(input_status_);
  for (const bool is_input : {true, false}) {
    const List<Endpoint> tensors =
        is_input ? inputs_ : FirstOutputs(kMaxOutputs);
    size_t used = 0;
    for (const ArgSpec& arg : is_input ? op.inputs : op.outputs) {
      const int64_t length =
          arg.is_list()
              ? internal::LengthAttr(op.attrs.specs[arg.length_attr], attrs)
              : 1;
      if (length < 0 || static_cast<uint64_t>(length) > tensors.size() - used) {
        return Error(absl::StrCat(
            is_input ? "input '" : "output '", arg.name, "' takes ", length,
            " from tensor ", used, " on, but ",
            is_input ? "the node has " : "the limit is ", tensors.size()));
      }
      visit(arg, is_input, tensors.Slice(used, length));
      used += length;
    }
    if (is_input && used != tensors.size()) {
      return Error(absl::StrCat("the node has ", tensors.size(),
                                " inputs, but the op takes ", used));
    }
  }
  return absl::OkStatus();
}

absl::Status Node::ParseView(const OpSpec& op, const CustomAttrs& custom,
                             void* attrs, void* inputs, void* outputs) const {
  // With equal alignments, the members of Inputs and Outputs have no padding
  // between them.
  static_assert(alignof(Endpoint) == alignof(List<Endpoint>));
  return VisitArguments(
      op, custom, attrs,
      [&](const ArgSpec& arg, bool is_input, List<Endpoint> tensors) {
        void*& member = is_input ? inputs : outputs;
        const auto append = [&](auto value) {
          auto* typed = static_cast<decltype(value)*>(member);
          *typed = value;
          member = typed + 1;
        };
        arg.is_list() ? append(tensors) : append(tensors[0]);
      });
}

absl::StatusOr<std::vector<List<Endpoint>>> Node::Arguments(
    const CustomAttrs& custom) const {
  if (!spec_)
    return Error(absl::NotFoundError("no adapter was generated for this op"));
  const auto* defaults = static_cast<const char*>(spec_->attrs.defaults);
  std::vector<char> attrs(defaults, defaults + spec_->attrs.struct_size);
  std::vector<List<Endpoint>> arguments;
  const absl::Status status =
      VisitArguments(*spec_, custom, attrs.data(),
                     [&](const ArgSpec&, bool, List<Endpoint> tensors) {
                       arguments.push_back(tensors);
                     });
  if (!status.ok()) return status;
  return arguments;
}

}  // namespace tfops
