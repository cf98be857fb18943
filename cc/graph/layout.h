// Data formats, and the sizes of windows and filters by named dimension.

#ifndef TFOPS_CC_GRAPH_LAYOUT_H_
#define TFOPS_CC_GRAPH_LAYOUT_H_

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "cc/graph/node.h"

namespace tfops {

enum class DataFormat {
  kNhwc,
  kNchw,
  kNchwVectC,
  kNdhwc,
  kNcdhw,
  kChannelsLast,   // With one to three spatial dimensions.
  kChannelsFirst,  // Likewise.
};

// Both use TensorFlow's spellings, such as "NHWC".
absl::StatusOr<DataFormat> ParseDataFormat(std::string_view spelling);
std::string_view Spelling(DataFormat format);

// The node's `data_format`, or its op's default. Ops that have no such attr,
// such as Dilation2D, are kChannelsLast.
absl::StatusOr<DataFormat> DataFormatOf(const Node& node);

// A dimension that the format lacks is 1.
struct Dimensions {
  int64_t batch = 1;
  int64_t depth = 1;
  int64_t height = 1;
  int64_t width = 1;
  int64_t channels = 1;
};

// Names the entries of a shape, or of strides that come as an input. The two
// channel dimensions of a kNchwVectC shape are multiplied.
absl::StatusOr<Dimensions> NameDimensions(List<int64_t> values,
                                          DataFormat format);

// From the node's attrs, in its data format. Each entry is checked to be
// positive. NotFound if there is no such attr.
absl::StatusOr<Dimensions> Strides(const Node& node);
absl::StatusOr<Dimensions> KernelSize(const Node& node);  // `ksize` or `ksizes`
absl::StatusOr<Dimensions> Dilations(
    const Node& node);  // `dilations` or `rates`

struct Paddings {
  Dimensions before = {0, 0, 0, 0, 0};
  Dimensions after = {0, 0, 0, 0, 0};
};

// All zeros if `explicit_paddings` is empty.
absl::StatusOr<Paddings> ExplicitPaddings(const Node& node);

enum class FilterFormat { kHwio, kOihw };

// For a depthwise filter, `output_channels` is the channel multiplier.
struct FilterDimensions {
  int64_t depth = 1;
  int64_t height = 1;
  int64_t width = 1;
  int64_t input_channels = 1;
  int64_t output_channels = 1;
};

// An error unless `shape` has two or three spatial dimensions.
absl::StatusOr<FilterDimensions> NameFilterDimensions(
    Shape shape, FilterFormat format = FilterFormat::kHwio);

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_LAYOUT_H_
