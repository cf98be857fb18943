// A small test runner, and models from text.

#ifndef TFOPS_TESTS_GRAPH_CASES_SUPPORT_H_
#define TFOPS_TESTS_GRAPH_CASES_SUPPORT_H_

#include <string>
#include <vector>

#include "cc/graph/attr_value.h"
#include "cc/graph/model.h"
#include "node_adapters.h"

#define TEST(name)                                            \
  void name();                                                \
  const bool name##_is_added = tfops::test::Add(#name, name); \
  void name()

#define EXPECT(...) \
  tfops::test::Expect(__VA_ARGS__, #__VA_ARGS__, __FILE__, __LINE__)

// The result is an error whose message has `part`.
#define EXPECT_ERROR(result, part)                                        \
  tfops::test::ExpectError(tfops::test::StatusOf(result), part, __FILE__, \
                           __LINE__)

namespace tfops::test {

bool Add(const char* name, void (*test)());
void Expect(bool holds, const std::string& claim, const char* file, int line);
void ExpectError(const absl::Status& status, const std::string& part,
                 const char* file, int line);

inline absl::Status StatusOf(const absl::Status& status) { return status; }
template <typename T>
absl::Status StatusOf(const absl::StatusOr<T>& result) {
  return result.status();
}

absl::StatusOr<Model> ParseText(const std::string& text,
                                const ModelOptions& options = {});

// The model of this text stays alive until the process ends.
const Model& Keep(const std::string& text);

// A node named "n" whose inputs are outputs of a node "in".
const Node& OneNode(const std::string& op, int num_inputs,
                    const std::string& attrs);

std::string NodeText(const std::string& name, const std::string& op,
                     const std::string& inputs = "",
                     const std::string& attrs = "");
std::string Attr(const std::string& name, const std::string& value);
inline const std::string kFloat = Attr("T", "type: DT_FLOAT");

template <typename T>
bool Holds(List<T> values, const std::vector<T>& expected) {
  return values == List<T>(expected);
}

}  // namespace tfops::test

#endif  // TFOPS_TESTS_GRAPH_CASES_SUPPORT_H_
