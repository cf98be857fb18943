// Parses protos within a limit on memory. Private to this package.

#ifndef TFOPS_CC_GRAPH_BOUNDED_STREAM_H_
#define TFOPS_CC_GRAPH_BOUNDED_STREAM_H_

#include <cstddef>
#include <cstdint>

#include "google/protobuf/arena.h"
#include "google/protobuf/io/zero_copy_stream.h"

namespace tfops::internal {

// Two bytes of input can make a message of hundreds. This stream ends early
// once the arena that is being parsed into has outgrown `max_bytes`.
class BoundedStream : public google::protobuf::io::ZeroCopyInputStream {
 public:
  // The size of the blocks that `source` should give.
  static constexpr int kBlockSize = 1 << 16;

  BoundedStream(ZeroCopyInputStream& source,
                const google::protobuf::Arena& arena, size_t max_bytes)
      : source_(source), arena_(arena), max_bytes_(max_bytes) {}

  bool is_exceeded() const { return arena_.SpaceAllocated() > max_bytes_; }

  bool Next(const void** data, int* size) override {
    return !is_exceeded() && source_.Next(data, size);
  }
  void BackUp(int count) override { source_.BackUp(count); }
  bool Skip(int count) override { return source_.Skip(count); }
  int64_t ByteCount() const override { return source_.ByteCount(); }

 private:
  ZeroCopyInputStream& source_;
  const google::protobuf::Arena& arena_;
  const size_t max_bytes_;
};

}  // namespace tfops::internal

#endif  // TFOPS_CC_GRAPH_BOUNDED_STREAM_H_
