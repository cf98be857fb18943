// Prints what the members of each node's typed view hold, as one JSON object a
// line.

#include <cstring>
#include <iostream>
#include <map>

#include "absl/strings/str_cat.h"
#include "cc/graph/model.h"
#include "examples/inspect_model/json.h"
#include "ops/node_adapters.h"

namespace {

using inspect_model::StringJson;

std::string Json(tfops::Endpoint tensor) {
  return StringJson(tensor.ToString());
}

std::string Json(tfops::List<tfops::Endpoint> tensors) {
  std::string items;
  for (tfops::Endpoint tensor : tensors)
    absl::StrAppend(&items, items.empty() ? "" : ",", Json(tensor));
  return "[" + items + "]";
}

template <typename T>
std::string Json(const T& value) {
  if constexpr (std::is_enum_v<T> && !std::is_same_v<T, tfops::DataType>) {
    return StringJson(tfops::ops::Spelling(value));
  } else {
    return inspect_model::AttrJson(
               tfops::AttrValue(std::in_place_type<T>, value))
        .value();
  }
}

template <typename T>
std::string MemberJson(const char* member) {
  return Json(*reinterpret_cast<const T*>(member));
}

// Stands in for each op's struct, since 1,800 instances of As() take long to
// compile.
struct AnyOp {
  static inline tfops::OpSpec kSpec;
  struct alignas(8) Bytes {
    char bytes[2048];
  };
  struct Attrs : Bytes {
    Attrs() {
      if (kSpec.attrs.size > 0)
        std::memcpy(bytes, kSpec.attrs.defaults, kSpec.attrs.struct_size);
    }
  } attrs;
  Bytes inputs, outputs;
};

struct Member {
  const tfops::OpSpec* op;
  const char* key;
  size_t offset;  // In AnyOp.
  std::string (*json)(const char* member);
};

#define MEMBER(Op, group, member, name)                                        \
  {&tfops::ops::Op::kSpec, #group "." name,                                    \
   offsetof(AnyOp, group) + offsetof(decltype(tfops::ops::Op::group), member), \
   MemberJson<decltype(decltype(tfops::ops::Op::group)::member)>},

const Member kMembers[] = {
#include "tests/graph/differential/members.inc"
};

}  // namespace

int main(int, char** argv) {
  std::multimap<const tfops::OpSpec*, const Member*> members;
  for (const Member& member : kMembers) members.emplace(member.op, &member);
  const tfops::Model model = tfops::Model::Load(argv[1], tfops::kOps).value();
  for (const tfops::Graph& graph : model.graphs()) {
    for (const tfops::Node& node : graph.nodes()) {
      AnyOp::kSpec = *node.spec();
      const AnyOp view = node.As<AnyOp>().value();
      std::cout << R"({"name": )" << StringJson(node.name());
      for (auto [row, end] = members.equal_range(node.spec()); row != end;
           ++row) {
        const Member& member = *row->second;
        std::cout << ", " << StringJson(member.key) << ": "
                  << member.json(reinterpret_cast<const char*>(&view) +
                                 member.offset);
      }
      std::cout << "}\n";
    }
  }
}
