// Kernels that use all that both runtimes offer.

#include <stdexcept>
#include <string>
#include <vector>

#include "tests/custom_op/portable_shim.h"

using tfops::kernel::StatusCode;

class EchoAttrs : public tfops::custom::EchoAttrs {
 public:
  Status Init(const Attrs& attrs) {
    lines_ = {std::string(attrs.text),
              std::to_string(attrs.count),
              std::to_string(attrs.scale),
              attrs.flag ? "true" : "false",
              std::string(DataTypeName(attrs.dtype)),
              attrs.op == Op::kSum ? "sum" : "max"};
    for (std::string_view text : attrs.texts)
      lines_.push_back("s" + std::string(text));
    for (int64_t count : attrs.counts)
      lines_.push_back("i" + std::to_string(count));
    for (float scale : attrs.scales)
      lines_.push_back("f" + std::to_string(scale));
    return Status::Ok();
  }

  static Status InferShapes(const Attrs& attrs, const InputShapes&,
                            const OutputShapes& out) {
    const int64_t items =
        attrs.texts.size() + attrs.counts.size() + attrs.scales.size();
    out.lines.Set({6 + items});
    return Status::Ok();
  }

  Status Invoke(const Attrs&, const Inputs&, const Outputs& out) const {
    const auto lines =
        out.lines.Allocate({static_cast<int64_t>(lines_.size())});
    for (int64_t i = 0; i < lines.size(); ++i) lines[i] = lines_[i];
    return Status::Ok();
  }

 private:
  std::vector<std::string> lines_;
};
TFOPS_KERNEL(EchoAttrs);

class Misbehave : public tfops::custom::Misbehave {
 public:
  Status Init(const Attrs& attrs) {
    if (attrs.how == "throw_in_init") throw std::runtime_error("early");
    return Status::Ok();
  }

  static Status InferShapes(const Attrs& attrs, const InputShapes& in,
                            const OutputShapes& out) {
    if (attrs.how == "throw_in_inference") throw std::runtime_error("no shape");
    if (attrs.how == "infer_invalid_shape") out.y.Set({-2});
    if (attrs.how == "infer_other_shape") out.y.Set({7});
    if (attrs.how == "require_matrix") in.x.RequireRank(2);
    return Status::Ok();
  }

  Status Invoke(const Attrs& attrs, const Inputs& in,
                const Outputs& out) const {
    const std::string_view how = attrs.how;
    if (how == "fail")
      return {StatusCode::kNotFound, "100%s of ", in.x.shape()};
    if (how == "throw") throw std::runtime_error("late");
    if (how == "throw_int") throw 1;
    if (how == "leave_unset") return Status::Ok();
    if (how == "read_other_type") in.x.As<double>();
    if (how == "read_scalar") in.x.scalar();
    if (how == "read_missing_axis") in.x.dim(1);
    if (how == "allocate_negative") out.y.Allocate({-1});
    if (how == "allocate_overflow") out.y.Allocate({1L << 40, 1L << 40});
    if (how == "allocate_huge") out.y.Allocate({1 << 30, 1 << 30});
    if (how == "allocate_twice") out.y.Allocate({});
    out.y.Allocate({})[0] = in.x.size();
    return Status::Ok();
  }
};
TFOPS_KERNEL(Misbehave);

class StackCopies : public tfops::custom::StackCopies {
 public:
  static Status InferShapes(const Attrs& attrs, const InputShapes& in,
                            const OutputShapes& out) {
    in.copies.RequireRank(0);
    if (!in.x.shape().has_rank()) return Status::Ok();
    int64_t count = -1;
    if (const auto copies = in.copies.constant()) {
      count = attrs.Tcopies == tfops::DataType::kInt32
                  ? copies->As<int32_t>().scalar()
                  : copies->As<int64_t>().scalar();
    }
    out.stacked.Set(Stacked(count, in.x.shape()));
    return Status::Ok();
  }

  template <typename T, typename Count>
  Status Invoke(const Attrs&, const Inputs<T, Count>& in,
                const Outputs<T, Count>& out) const {
    const auto stacked =
        out.stacked.Allocate(Stacked(in.copies.scalar(), in.x.shape()));
    for (int64_t i = 0; i < stacked.size(); ++i)
      stacked[i] = in.x[i % in.x.size()];
    return Status::Ok();
  }

 private:
  [[gnu::noinline]] static std::vector<int64_t> Stacked(int64_t count,
                                                        tfops::Shape shape) {
    std::vector<int64_t> dims = {count};
    for (int64_t size : shape.dims()) dims.push_back(size);
    return dims;
  }
};
TFOPS_KERNEL(StackCopies);

class RunningSums : public tfops::custom::RunningSums {
 public:
  static Status InferShapes(const Attrs&, const InputShapes&,
                            const OutputShapes& out) {
    for (const auto sum : out.sums) sum.Set({});
    out.count.Set({});
    return Status::Ok();
  }

  Status Invoke(const Attrs& attrs, const Inputs& in,
                const Outputs& out) const {
    int32_t sum = in.first.scalar();
    for (size_t i = 0; i < in.terms.size(); ++i) {
      sum += in.terms[i].scalar();
      out.sums[i].Allocate({})[0] = sum * in.factor.scalar();
    }
    out.count.Allocate({})[0] = attrs.N;
    return Status::Ok();
  }
};
TFOPS_KERNEL(RunningSums);
