#ifndef TFOPS_EXAMPLES_INSPECT_MODEL_SUMMARY_H_
#define TFOPS_EXAMPLES_INSPECT_MODEL_SUMMARY_H_

#include <ostream>

#include "cc/graph/model.h"

namespace inspect_model {

// Prints the model's size, placeholders, dtypes and ops.
void PrintSummary(const tfops::Model& model, std::ostream& out);

}  // namespace inspect_model

#endif  // TFOPS_EXAMPLES_INSPECT_MODEL_SUMMARY_H_
