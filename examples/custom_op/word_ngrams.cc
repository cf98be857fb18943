#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "examples/custom_op/text_ops_shim.h"

namespace {

std::vector<std::string_view> SplitWords(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\n\v\f\r";
  std::vector<std::string_view> words;
  size_t end = 0;
  for (size_t start;
       (start = text.find_first_not_of(kSpaces, end)) != text.npos;) {
    end = text.find_first_of(kSpaces, start);
    words.push_back(text.substr(start, end - start));
  }
  return words;
}

std::string Lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

class WordNgrams : public tfops::custom::WordNgrams {
 public:
  Status Init(const Attrs& attrs) {
    for (int64_t width : attrs.widths) {
      if (width < 1)
        return Status::InvalidArgument("a width must be positive, unlike ",
                                       width);
    }
    return Status::Ok();
  }

  static Status InferShapes(const Attrs&, const InputShapes& in,
                            const OutputShapes& out) {
    in.texts.RequireRank(1);
    const int64_t count = in.texts.dim(0);
    out.ngrams.Set({-1});
    out.row_splits.Set({count < 0 ? -1 : count + 1});
    return Status::Ok();
  }

  template <typename Split>
  Status Invoke(const Attrs& attrs, const Inputs<Split>& in,
                const Outputs<Split>& out) const {
    std::vector<std::string> found;
    const auto row_splits = out.row_splits.Allocate({in.texts.size() + 1});
    row_splits[0] = 0;
    for (int64_t row = 0; row < in.texts.size(); ++row) {
      const std::string_view text = in.texts[row];
      AddNgrams(attrs, attrs.lowercase ? Lowercase(text) : text, found);
      if (found.size() > std::numeric_limits<Split>::max()) {
        return Status::InvalidArgument("too many n-grams for ", attrs.Tsplits);
      }
      row_splits[row + 1] = found.size();
    }
    const auto ngrams =
        out.ngrams.Allocate({static_cast<int64_t>(found.size())});
    for (int64_t i = 0; i < ngrams.size(); ++i) ngrams[i] = found[i];
    return Status::Ok();
  }

 private:
  static void AddNgrams(const Attrs& attrs, std::string_view text,
                        std::vector<std::string>& found) {
    const std::vector<std::string_view> words = SplitWords(text);
    for (size_t width : attrs.widths) {
      for (size_t first = 0; first + width <= words.size(); ++first) {
        std::string& ngram = found.emplace_back(words[first]);
        for (size_t i = 1; i < width; ++i)
          ngram.append(attrs.separator).append(words[first + i]);
      }
    }
  }
};

}  // namespace

TFOPS_KERNEL(WordNgrams);
