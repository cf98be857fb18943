#include "tests/graph/cases/support.h"

#include <cstdio>
#include <deque>

namespace tfops::test {
namespace {

int num_failures = 0;

std::vector<std::pair<const char*, void (*)()>>& Tests() {
  static std::vector<std::pair<const char*, void (*)()>> tests;
  return tests;
}

}  // namespace

bool Add(const char* name, void (*test)()) {
  Tests().emplace_back(name, test);
  return true;
}

void Expect(bool holds, const std::string& claim, const char* file, int line) {
  if (!holds && ++num_failures < 50)
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, claim.c_str());
}

void ExpectError(const absl::Status& status, const std::string& part,
                 const char* file, int line) {
  const std::string message(status.message());
  Expect(message.find(part) != message.npos,
         "an error with \"" + part + "\", not \"" + message + "\"", file, line);
}

absl::StatusOr<Model> ParseText(const std::string& text,
                                const ModelOptions& options) {
  return Model::Parse(text, ModelEncoding::kText, kOps, options);
}

const Model& Keep(const std::string& text) {
  static std::deque<Model> models;
  return models.emplace_back(ParseText(text).value());
}

const Node& OneNode(const std::string& op, int num_inputs,
                    const std::string& attrs) {
  std::string inputs;
  for (int i = 0; i < num_inputs; ++i)
    inputs += (i ? ", 'in:" : "'in:") + std::to_string(i) + "'";
  return *Keep(NodeText("in", "Source") + NodeText("n", op, inputs, attrs))
              .main()
              .Find("n");
}

std::string NodeText(const std::string& name, const std::string& op,
                     const std::string& inputs, const std::string& attrs) {
  return "node { name: '" + name + "' op: '" + op + "' input: [" + inputs +
         "] " + attrs + "}\n";
}

std::string Attr(const std::string& name, const std::string& value) {
  return "attr { key: '" + name + "' value { " + value + " } } ";
}

}  // namespace tfops::test

int main() {
  for (const auto& [name, test] : tfops::test::Tests()) {
    std::fprintf(stderr, "%s\n", name);
    test();
  }
  return tfops::test::num_failures > 0 || tfops::test::Tests().empty();
}
