#ifndef TFOPS_CC_GRAPH_QUOTED_H_
#define TFOPS_CC_GRAPH_QUOTED_H_

#include <string>
#include <string_view>

#include "absl/strings/escaping.h"

namespace tfops::internal {

// Text from a model, made safe and short enough for a message.
inline std::string Quoted(std::string_view text) {
  constexpr size_t kMaxLength = 200;
  return "'" + absl::CHexEscape(text.substr(0, kMaxLength)) +
         (text.size() > kMaxLength ? "...'" : "'");
}

}  // namespace tfops::internal

#endif  // TFOPS_CC_GRAPH_QUOTED_H_
