#include "cc/graph/node.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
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

template <typename Word>
Word Difference(const char* a, const char* b) {
  Word x, y;
  std::memcpy(&x, a, sizeof(x));
  std::memcpy(&y, b, sizeof(y));
  return x ^ y;
}

// Compares the first and the last word, which overlap in a short name.
template <typename Word>
bool EqualEnds(const char* a, const char* b, size_t size) {
  const size_t last = size - sizeof(Word);
  return (Difference<Word>(a, b) | Difference<Word>(a + last, b + last)) == 0;
}

// Names are short, and calling memcmp costs more than comparing them.
bool Equal(std::string_view a, std::string_view b) {
  const size_t size = b.size();
  if (a.size() != size) return false;
  if (size == 1) return a[0] == b[0];
  if (size >= 4 && size <= 8)
    return EqualEnds<uint32_t>(a.data(), b.data(), size);
  if (size > 8 && size <= 16)
    return EqualEnds<uint64_t>(a.data(), b.data(), size);
  return a == b;
}

// The usual case, in one pass over the map. False for a fault, and for anything
// unusual. Each map has its own random order, so a branch on which attr comes
// next would mostly be mispredicted: they are gathered and matched without one.
[[gnu::flatten]] bool TryQuickParse(const OpSpec& op, const NodeDef& def,
                                    void* attrs) {
  // A parser puts a node's attrs behind it, where they can be fetched all at
  // once.
  for (uintptr_t offset = 0; offset < 768; offset += 64) {
    __builtin_prefetch(reinterpret_cast<const void*>(
        reinterpret_cast<uintptr_t>(&def) + offset));
  }
  __builtin_prefetch(def.op().data());
  constexpr size_t kMaxAttrs = 32;
  const auto& map = def.attr();
  if (map.size() > kMaxAttrs || op.attrs.has_encoded_defaults) return false;
  decltype(&*map.begin()) entries[kMaxAttrs];
  uint32_t tags[kMaxAttrs];
  size_t count = 0;
  auto entry = map.begin();
  // Counting spares the search of the empty buckets after the last entry.
  for (size_t left = map.size(); left > 0; --left) {
    if (entry->first.empty()) return false;
    entries[count] = &*entry;
    tags[count] = NameTag(entry->first);
    count += entry->first[0] != '_';
    if (left > 1) ++entry;
  }
  size_t num_found = 0;
  for (const AttrSpec& spec : op.attrs) {
    uint32_t matches = 0;
    for (size_t i = 0; i < count; ++i)
      matches |= uint32_t{tags[i] == spec.tag} << i;
    if (matches == 0 && !spec.is_required) continue;
    if (matches == 0) return false;
    const auto& [name, value] = *entries[__builtin_ctz(matches)];
    if (!Equal(name, spec.name) ||
        ReadAttr(spec, ProtoAttr(value), attrs) != AttrFault::kNone)
      return false;
    ++num_found;
  }
  return num_found == count && Equal(def.op(), op.name);
}

// Looks each attr up, so that the first fault is the same in every run.
[[gnu::noinline]] absl::Status ParseInOrder(const OpSpec& op,
                                            const NodeDef& def,
                                            const CustomAttrs& custom,
                                            void* attrs) {
  if (def.op() != op.name)
    return NodeError(def, absl::StrCat("the op must be '", op.name, "'"));
  for (const AttrSpec& spec : op.attrs) {
    const auto found = def.attr().find(std::string(spec.name));
    const bool is_given = found != def.attr().end();
    if (!is_given && spec.is_required)
      return NodeError(def, DescribeAttrFault(spec, AttrFault::kMissing));
    if (!is_given && spec.encoded_default.empty()) continue;
    const ProtoAttr source(is_given ? found->second
                                    : internal::DecodedDefault(spec));
    const AttrFault fault = ReadAttr(spec, source, attrs);
    if (fault != AttrFault::kNone)
      return NodeError(def, source.Describe(spec, fault));
  }
  std::vector<std::string> unknown;
  for (const auto& [name, value] : def.attr()) {
    if (!op.attrs.Find(name) && !IsAccepted(name, custom))
      unknown.push_back(Quoted(name));
  }
  if (unknown.empty()) return absl::OkStatus();
  std::sort(unknown.begin(), unknown.end());
  return NodeError(
      def, "the op does not declare the attr " + absl::StrJoin(unknown, ", "));
}

Endpoint EndpointOf(const std::string& valid_input) {
  const TensorName name = *ParseTensorName(valid_input);
  return {name.node, name.index};
}

}  // namespace

std::string Endpoint::ToString() const { return absl::StrCat(node, ":", port); }

absl::Status internal::ParseAttrs(const OpSpec& op, const NodeDef& def,
                                  const CustomAttrs& custom, void* attrs) {
  return TryQuickParse(op, def, attrs) ? absl::OkStatus()
                                       : ParseInOrder(op, def, custom, attrs);
}

Node::Node(InGraph, const NodeDef& def, const OpSpec* spec)
    : def_(&def),
      spec_(spec),
      name_(def.name()),
      op_(spec && spec->name == def.op() ? spec->name : def.op()),
      is_in_graph_(true) {}

Node::Node(const NodeDef& def, const OpSpec* spec)
    : Node(InGraph(), def, spec) {
  is_in_graph_ = false;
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
