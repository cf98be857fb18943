#include "cc/kernel/node.h"

#include <cstring>

namespace tfops::kernel::internal {

Node::Node(const KernelSpec& spec)
    : spec_(spec),
      attrs_(op().attrs.struct_size / sizeof(std::max_align_t) + 1) {
  if (op().attrs.size > 0) {
    std::memcpy(attrs_.data(), op().attrs.defaults, op().attrs.struct_size);
  }
}

Status Node::Spread(List<ArgSpec> args, int count, std::string_view role,
                    OwnedPorts& spread) const {
  const auto mismatch = [&] {
    return Status::InvalidArgument("the node has ", count, " ", role,
                                   ", which does not fit the op and its attrs");
  };
  const AttrSpec* attrs = op().attrs.specs;
  int index = 0;
  spread = {};
  for (const ArgSpec& arg : args) {
    spread.starts.push_back(index);
    DataType dtype = arg.dtype;
    List<DataType> dtypes;
    int64_t length = 1;
    if (arg.is_list() && arg.length_attr == arg.type_attr) {
      dtypes = AttrMember<List<DataType>>(attrs[arg.type_attr], attrs_.data());
      length = dtypes.size();
    } else {
      if (arg.type_attr != ArgSpec::kNoAttr) {
        dtype = AttrMember<DataType>(attrs[arg.type_attr], attrs_.data());
      }
      if (arg.is_list()) {
        length = AttrMember<int64_t>(attrs[arg.length_attr], attrs_.data());
      }
    }
    if (length > count - index) return mismatch();
    for (int64_t i = 0; i < length; ++i) {
      spread.ports.push_back(
          {arg.name, dtypes.empty() ? dtype : dtypes[i], index++});
    }
  }
  spread.starts.push_back(index);
  return index == count ? Status::Ok() : mismatch();
}

}  // namespace tfops::kernel::internal
