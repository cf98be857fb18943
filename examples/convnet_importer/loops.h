// The example's own arithmetic, which knows nothing of TensorFlow's graphs.

#ifndef TFOPS_EXAMPLES_CONVNET_IMPORTER_LOOPS_H_
#define TFOPS_EXAMPLES_CONVNET_IMPORTER_LOOPS_H_

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"

namespace convnet {

// Images are [batch, height, width, channels].
struct Array {
  std::vector<int64_t> shape;
  std::vector<float> values;
};

// How a window moves along the height or the width.
struct Axis {
  int64_t size;
  int64_t stride;
  int64_t dilation = 1;
};

struct Window {
  Axis rows;
  Axis columns;
  bool pads;  // TensorFlow's SAME, as against VALID.
};

enum class Pooling { kMax, kAverage };

// `filter` is [window.rows.size, window.columns.size, channels in, channels
// out].
absl::StatusOr<Array> Convolve(const Array& image, const Array& filter,
                               const Window& window);
absl::StatusOr<Array> Pool(const Array& image, const Window& window,
                           Pooling pooling);
absl::StatusOr<Array> MatMul(const Array& a, bool transpose_a, const Array& b,
                             bool transpose_b);
// The shape of `b` must be the end of the shape of `a`.
absl::StatusOr<Array> Add(Array a, const Array& b);
// One size may be -1.
absl::StatusOr<Array> Reshape(Array array, std::vector<int64_t> shape);
Array Relu(Array array);
Array Softmax(Array array);

}  // namespace convnet

#endif  // TFOPS_EXAMPLES_CONVNET_IMPORTER_LOOPS_H_
