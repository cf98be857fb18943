#ifndef TFOPS_CC_GRAPH_TYPE_MAP_H_
#define TFOPS_CC_GRAPH_TYPE_MAP_H_

#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/graph/descriptor.h"

namespace tfops {

// Maps dtypes onto an importer's own types.
template <typename Type>
class TypeMap {
 public:
  TypeMap(std::initializer_list<std::pair<const DataType, Type>> types)
      : types_(types) {}

  // Unimplemented, with the dtype's name, if it is not mapped.
  absl::StatusOr<Type> Find(DataType dtype) const {
    const auto found = types_.find(dtype);
    if (found != types_.end()) return found->second;
    return absl::UnimplementedError(
        "the dtype " + std::string(DataTypeName(dtype)) + " is not supported");
  }

  // All dtypes that the model uses and the map lacks.
  std::vector<DataType> Unmapped(const Model& model) const {
    std::vector<DataType> unmapped;
    for (DataType dtype : UsedDataTypes(model)) {
      if (types_.count(dtype) == 0) unmapped.push_back(dtype);
    }
    return unmapped;
  }

 private:
  std::map<DataType, Type> types_;
};

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_TYPE_MAP_H_
