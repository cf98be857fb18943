// TensorFlow's GetTensorDim does this job, but ends the process on a short
// list.

#include "cc/graph/layout.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "cc/graph/attr_value.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"

namespace tfops {
namespace {

struct FormatFacts {
  std::string_view spelling;
  bool has_channels_first;
  size_t min_rank;
  size_t max_rank;
};

// In the order of DataFormat.
constexpr FormatFacts kFormats[] = {
    {"NHWC", false, 4, 4},          {"NCHW", true, 4, 4},
    {"NCHW_VECT_C", true, 4, 5},    {"NDHWC", false, 5, 5},
    {"NCDHW", true, 5, 5},          {"CHANNELS_LAST", false, 3, 5},
    {"CHANNELS_FIRST", true, 3, 5},
};

// `spatial` is [width], [height, width] or [depth, height, width].
template <typename Named>
void NameSpatial(List<int64_t> spatial, Named& named) {
  int64_t* const targets[] = {&named.depth, &named.height, &named.width};
  for (size_t i = 0; i < spatial.size(); ++i)
    *targets[3 - spatial.size() + i] = spatial[i];
}

absl::StatusOr<Dimensions> Name(List<int64_t> values, DataFormat format,
                                Dimensions named) {
  const FormatFacts& facts = kFormats[static_cast<int>(format)];
  const size_t rank = values.size();
  if (rank < facts.min_rank || rank > facts.max_rank) {
    return absl::InvalidArgumentError(
        absl::StrCat(rank, " entries do not fit the format ", facts.spelling));
  }
  const bool has_vector = format == DataFormat::kNchwVectC && rank == 5;
  named.batch = values[0];
  named.channels = values[facts.has_channels_first ? 1 : rank - 1];
  NameSpatial(
      values.Slice(facts.has_channels_first ? 2 : 1, rank - 2 - has_vector),
      named);
  if (has_vector) {
    const int64_t factors[] = {named.channels, values[4]};
    named.channels = Shape(factors).NumElements();
  }
  return named;
}

absl::StatusOr<Dimensions> NameAttr(const Node& node, std::string_view attr,
                                    List<int64_t> values, int64_t least) {
  if (values.empty()) return Dimensions{least, least, least, least, least};
  if (std::any_of(values.begin(), values.end(),
                  [&](int64_t value) { return value < least; })) {
    return node.Error(absl::StrCat("each entry of attr '", attr,
                                   "' must be at least ", least));
  }
  TFOPS_LET(format, DataFormatOf(node));
  absl::StatusOr<Dimensions> named =
      Name(values, format, {least, least, least, least, least});
  if (!named.ok())
    return node.Error(
        absl::StrCat("attr '", attr, "': ", named.status().message()));
  return named;
}

absl::StatusOr<Dimensions> Window(const Node& node, std::string_view attr,
                                  std::string_view synonym) {
  if (node.spec() && node.spec()->attrs.Find(synonym)) attr = synonym;
  TFOPS_LET(values, GetAttr<List<int64_t>>(node, attr));
  const bool empty_means_ones = node.op() == "Conv" && attr == "dilations";
  if (values.empty() && !empty_means_ones)
    return node.Error(absl::StrCat("attr '", attr, "' is empty"));
  return NameAttr(node, attr, values, 1);
}

}  // namespace

absl::StatusOr<DataFormat> ParseDataFormat(std::string_view spelling) {
  for (const FormatFacts& facts : kFormats) {
    if (facts.spelling == spelling)
      return static_cast<DataFormat>(&facts - kFormats);
  }
  return absl::InvalidArgumentError(internal::Quoted(spelling) +
                                    " is not a data format");
}

std::string_view Spelling(DataFormat format) {
  return kFormats[static_cast<int>(format)].spelling;
}

absl::StatusOr<DataFormat> DataFormatOf(const Node& node) {
  const absl::StatusOr<std::string_view> spelling =
      GetAttr<std::string_view>(node, "data_format");
  if (absl::IsNotFound(spelling.status())) return DataFormat::kChannelsLast;
  TFOPS_RETURN_IF_ERROR(spelling.status());
  absl::StatusOr<DataFormat> format = ParseDataFormat(*spelling);
  if (!format.ok()) return node.Error(format.status());
  return format;
}

absl::StatusOr<Dimensions> NameDimensions(List<int64_t> values,
                                          DataFormat format) {
  return Name(values, format, {});
}

absl::StatusOr<Dimensions> Strides(const Node& node) {
  return Window(node, "strides", "strides");
}
absl::StatusOr<Dimensions> KernelSize(const Node& node) {
  return Window(node, "ksize", "ksizes");
}
absl::StatusOr<Dimensions> Dilations(const Node& node) {
  return Window(node, "dilations", "rates");
}

absl::StatusOr<Paddings> ExplicitPaddings(const Node& node) {
  constexpr std::string_view kAttr = "explicit_paddings";
  TFOPS_LET(pairs, GetAttr<List<int64_t>>(node, kAttr));
  if (pairs.size() % 2 != 0)
    return node.Error(absl::StrCat("attr '", kAttr, "' must hold pairs"));
  std::vector<int64_t> sides[2];
  for (size_t i = 0; i < pairs.size(); ++i) sides[i % 2].push_back(pairs[i]);
  TFOPS_LET(before, NameAttr(node, kAttr, sides[0], 0));
  TFOPS_LET(after, NameAttr(node, kAttr, sides[1], 0));
  return Paddings{before, after};
}

absl::StatusOr<FilterDimensions> NameFilterDimensions(Shape shape,
                                                      FilterFormat format) {
  const List<int64_t> dims = shape.dims();
  const size_t rank = dims.size();
  if (rank != 4 && rank != 5) {
    return absl::InvalidArgumentError(
        "a filter has rank 4 or 5, but the shape is " + shape.ToString());
  }
  const bool is_hwio = format == FilterFormat::kHwio;
  FilterDimensions named;
  named.input_channels = dims[is_hwio ? rank - 2 : 1];
  named.output_channels = dims[is_hwio ? rank - 1 : 0];
  NameSpatial(dims.Slice(is_hwio ? 0 : 2, rank - 2), named);
  return named;
}

}  // namespace tfops
