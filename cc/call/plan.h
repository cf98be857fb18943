// Decides how a call runs, and remembers the decision.

#ifndef TFOPS_CC_CALL_PLAN_H_
#define TFOPS_CC_CALL_PLAN_H_

#include <memory>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "cc/call/direct_kernel.h"
#include "cc/call/eager_op.h"
#include "cc/call/node.h"
#include "cc/call/preconditions.h"

namespace tfops::call {

// Serves all calls that have the same recording.
class Plan {
 public:
  explicit Plan(Node node);

  const Node& node() const { return node_; }

  absl::Status Check(Inputs inputs) const {
    return precondition_ ? precondition_(node_, inputs) : absl::OkStatus();
  }

  absl::Status Run(bool eager_only, absl::Span<TFO_Tensor*> inputs,
                   TensorRefs& outputs, TFO_Path& path);

 private:
  absl::Status Prepare(Inputs inputs);

  const Node node_;
  const Precondition precondition_;
  const bool creates_unnamed_resource_;
  const std::optional<size_t> overwritten_input_;
  const bool overwrites_variable_;
  std::unique_ptr<EagerOp> eager_;
  std::unique_ptr<DirectKernel> direct_;  // Null unless it equals `eager_`.
};

// Each thread has its own, so that no call takes a lock.
class PlanCache {
 public:
  // The plan is good until the next call of Get() or Trim().
  absl::StatusOr<Plan*> Get(const Recording& recording) {
    const auto found = recent_.find(recording.key());
    if (found != recent_.end()) return found->second.get();
    return Add(recording);
  }

  // Keeps the cache within its limits.
  void Trim() {
    if (recent_.size() > kMaxPlans || recent_bytes_ > kMaxKeyBytes) Age();
  }

 private:
  using Plans = absl::flat_hash_map<std::string, std::unique_ptr<Plan>>;

  // For each of the two generations. A plan's size follows its key's.
  static constexpr size_t kMaxPlans = 512;
  static constexpr size_t kMaxKeyBytes = 1 << 20;

  absl::StatusOr<Plan*> Add(const Recording& recording);
  void Age();

  Plans recent_;
  Plans older_;
  size_t recent_bytes_ = 0;
};

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_PLAN_H_
