#include "tests/custom_op/addresses_shim.h"

struct Addresses : tfops::custom::Addresses {
  static Status InferShapes(const Attrs&, const InputShapes&,
                            const OutputShapes& out) {
    out.addresses.Set({2});
    return Status::Ok();
  }

  Status Invoke(const Attrs&, const Inputs& in, const Outputs& out) const {
    const auto addresses = out.addresses.Allocate({2});
    addresses[0] = reinterpret_cast<intptr_t>(in.x.data());
    addresses[1] = reinterpret_cast<intptr_t>(addresses.data());
    return Status::Ok();
  }
};
TFOPS_KERNEL(Addresses);
