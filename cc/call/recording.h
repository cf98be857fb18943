// Everything about a call but its tensors' contents, as a string of words.
// That string is the kernel cache's key, and is decoded only on a miss.

#ifndef TFOPS_CC_CALL_RECORDING_H_
#define TFOPS_CC_CALL_RECORDING_H_

#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "cc/call/context.h"
#include "cc/call/tfops.h"
#include "tensorflow/core/framework/node_def.pb.h"
#include "tensorflow/core/framework/op_def.pb.h"

namespace tfops::call {

class Recording {
 public:
  static constexpr int64_t kSingle = -1;  // The count of what is no list.

  void Begin(const uint8_t* op) {
    words_.clear();
    Put(reinterpret_cast<intptr_t>(op));
  }
  void Input(tf::DataType dtype) { PutEntry(kInput, dtype, kSingle); }
  void InputList(int dtype, int64_t count) { PutEntry(kInput, dtype, count); }
  void Attr(const uint8_t* name, TFO_AttrKind kind, int64_t count) {
    PutEntry(kAttr, kind, count);
    Put(reinterpret_cast<intptr_t>(name));
  }
  void Put(int64_t word) { words_.push_back(word); }
  void PutBytes(std::string_view bytes) {
    Put(bytes.size());
    const size_t start = words_.size();
    words_.resize(start + WordsFor(bytes.size()));
    bytes.copy(reinterpret_cast<char*>(words_.data() + start), bytes.size());
  }

  // Gives back the memory of an unusually large call.
  void Trim() {
    if (words_.capacity() > kRetainedWords) words_ = std::vector<int64_t>();
  }

  const char* op() const { return reinterpret_cast<const char*>(words_[0]); }
  std::string_view key() const {
    return {reinterpret_cast<const char*>(words_.data()),
            words_.size() * sizeof(int64_t)};
  }

  // Sets the attrs that were given and those that the inputs imply.
  absl::Status Decode(const tf::OpDef& op_def, tf::NodeDef& node) const;

 private:
  class Decoder;
  enum EntryType { kInput, kAttr };

  static constexpr size_t kRetainedWords = 1 << 14;

  static size_t WordsFor(size_t bytes) { return (bytes + 7) / 8; }

  // `detail` is an input's dtype or an attr's kind.
  void PutEntry(EntryType type, int detail, int64_t count) {
    Put(type | detail << 8 | (count + 1) << 16);
  }

  std::vector<int64_t> words_;
};

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_RECORDING_H_
