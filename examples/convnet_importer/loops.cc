#include "examples/convnet_importer/loops.h"

#include <algorithm>
#include <cmath>

#include "cc/attrs/shape.h"
#include "cc/graph/status_macros.h"

namespace convnet {
namespace {

constexpr int64_t kMaxElements = 1 << 28;

int64_t NumElements(const std::vector<int64_t>& shape) {
  return tfops::Shape(shape).NumElements();
}

absl::Status Misfit(const Array& a, const std::vector<int64_t>& other) {
  return absl::InvalidArgumentError(
      "the shapes " + tfops::Shape(a.shape).ToString() + " and " +
      tfops::Shape(other).ToString() + " do not fit");
}

absl::StatusOr<Array> Zeros(const std::vector<int64_t>& shape) {
  const int64_t size = NumElements(shape);
  if (size <= 0 || size > kMaxElements) {
    return absl::InvalidArgumentError("cannot make an array of shape " +
                                      tfops::Shape(shape).ToString());
  }
  return Array{shape, std::vector<float>(size)};
}

struct Placement {
  int64_t count;  // Of windows.
  int64_t first;  // Where the first one starts; negative in the padding.
};

Placement Place(int64_t length, const Axis& axis, bool pads) {
  const int64_t extent = (axis.size - 1) * axis.dilation + 1;
  const int64_t count =
      ((pads ? length : length - extent + 1) + axis.stride - 1) / axis.stride;
  return {
      count,
      -std::max<int64_t>((count - 1) * axis.stride + extent - length, 0) / 2};
}

// Calls `visit(out, in, tap, seen)` for each output pixel and each input pixel
// in its window. `tap` counts the window's places, and `seen` the earlier calls
// for `out`.
template <typename Visitor>
absl::StatusOr<Array> Slide(const Array& image, const Window& window,
                            int64_t channels, Visitor visit) {
  for (const Axis& axis : {window.rows, window.columns}) {
    if (std::max({axis.size, axis.stride, axis.dilation}) > 1024)
      return absl::UnimplementedError("the window is too large");
  }
  const int64_t height = image.shape[1], width = image.shape[2];
  const Placement rows = Place(height, window.rows, window.pads);
  const Placement columns = Place(width, window.columns, window.pads);
  TFOPS_LET(result,
            Zeros({image.shape[0], rows.count, columns.count, channels}));
  for (int64_t pixel = 0; pixel < image.shape[0] * rows.count * columns.count;
       ++pixel) {
    const int64_t batch = pixel / columns.count / rows.count;
    const int64_t top =
        rows.first + pixel / columns.count % rows.count * window.rows.stride;
    const int64_t left =
        columns.first + pixel % columns.count * window.columns.stride;
    int64_t seen = 0;
    for (int64_t tap = 0; tap < window.rows.size * window.columns.size; ++tap) {
      const int64_t y = top + tap / window.columns.size * window.rows.dilation;
      const int64_t x =
          left + tap % window.columns.size * window.columns.dilation;
      if (y < 0 || y >= height || x < 0 || x >= width) continue;
      visit(&result.values[pixel * channels],
            image.values.data() +
                ((batch * height + y) * width + x) * image.shape[3],
            tap, seen++);
    }
  }
  return std::move(result);
}

}  // namespace

absl::StatusOr<Array> Convolve(const Array& image, const Array& filter,
                               const Window& window) {
  if (image.shape.size() != 4 || filter.shape.size() != 4 ||
      filter.shape[2] != image.shape[3]) {
    return Misfit(image, filter.shape);
  }
  const int64_t inputs = filter.shape[2], outputs = filter.shape[3];
  return Slide(image, window, outputs,
               [&](float* out, const float* in, int64_t tap, int64_t) {
                 const float* weight =
                     filter.values.data() + tap * inputs * outputs;
                 for (int64_t i = 0; i < inputs; ++i) {
                   for (int64_t o = 0; o < outputs; ++o)
                     out[o] += in[i] * *weight++;
                 }
               });
}

absl::StatusOr<Array> Pool(const Array& image, const Window& window,
                           Pooling pooling) {
  if (image.shape.size() != 4)
    return Misfit(image, {window.rows.size, window.columns.size});
  const int64_t channels = image.shape[3];
  return Slide(image, window, channels,
               [&](float* out, const float* in, int64_t, int64_t seen) {
                 for (int64_t c = 0; c < channels; ++c) {
                   if (pooling == Pooling::kAverage) {
                     out[c] += (in[c] - out[c]) / (seen + 1);
                   } else {
                     out[c] = seen == 0 ? in[c] : std::max(out[c], in[c]);
                   }
                 }
               });
}

absl::StatusOr<Array> MatMul(const Array& a, bool transpose_a, const Array& b,
                             bool transpose_b) {
  if (a.shape.size() != 2 || b.shape.size() != 2 ||
      a.shape[!transpose_a] != b.shape[transpose_b]) {
    return Misfit(a, b.shape);
  }
  const auto at = [](const Array& matrix, bool transpose, int64_t row,
                     int64_t column) {
    if (transpose) std::swap(row, column);
    return matrix.values[row * matrix.shape[1] + column];
  };
  TFOPS_LET(product, Zeros({a.shape[transpose_a], b.shape[!transpose_b]}));
  const int64_t width = product.shape[1];
  for (size_t i = 0; i < product.values.size(); ++i) {
    for (int64_t k = 0; k < b.shape[transpose_b]; ++k) {
      product.values[i] +=
          at(a, transpose_a, i / width, k) * at(b, transpose_b, k, i % width);
    }
  }
  return std::move(product);
}

absl::StatusOr<Array> Add(Array a, const Array& b) {
  if (b.shape.size() > a.shape.size() ||
      !std::equal(b.shape.rbegin(), b.shape.rend(), a.shape.rbegin())) {
    return Misfit(a, b.shape);
  }
  for (size_t i = 0; i < a.values.size(); ++i)
    a.values[i] += b.values[i % b.values.size()];
  return a;
}

absl::StatusOr<Array> Reshape(Array array, std::vector<int64_t> shape) {
  const int64_t size = array.values.size();
  if (const auto open = std::find(shape.begin(), shape.end(), -1);
      open != shape.end()) {
    *open = 1;
    *open = size / std::max<int64_t>(NumElements(shape), 1);
  }
  if (NumElements(shape) != size) return Misfit(array, shape);
  array.shape = std::move(shape);
  return array;
}

Array Relu(Array array) {
  for (float& value : array.values) value = std::max(value, 0.0f);
  return array;
}

Array Softmax(Array array) {
  const int64_t length = array.shape.empty() ? 1 : array.shape.back();
  for (auto row = array.values.begin(); row != array.values.end();
       row += length) {
    const float largest = *std::max_element(row, row + length);
    float sum = 0;
    std::for_each(row, row + length, [&](float& value) {
      sum += value = std::exp(value - largest);
    });
    std::for_each(row, row + length, [&](float& value) { value /= sum; });
  }
  return array;
}

}  // namespace convnet
