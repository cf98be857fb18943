#ifndef TFOPS_EXAMPLES_CONVNET_IMPORTER_NETWORK_H_
#define TFOPS_EXAMPLES_CONVNET_IMPORTER_NETWORK_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "examples/convnet_importer/loops.h"

namespace convnet {

// Computes one tensor of a frozen graph. `input` fills its placeholder, whose
// batch size may be unknown.
absl::StatusOr<Array> Run(const std::string& model_path,
                          std::string_view output_name,
                          const std::vector<float>& input);

}  // namespace convnet

#endif  // TFOPS_EXAMPLES_CONVNET_IMPORTER_NETWORK_H_
