#include "cc/graph/constant.h"
#include "tests/graph/cases/support.h"

namespace tfops::test {
namespace {

absl::StatusOr<Constant> Decode(const std::string& dtype,
                                const std::string& size,
                                const std::string& values) {
  const std::string tensor = "tensor { dtype: " + dtype +
                             " tensor_shape { dim { size: " + size + " } } " +
                             values + " }";
  const Node& node = OneNode(
      "Const", 0, Attr("dtype", "type: " + dtype) + Attr("value", tensor));
  return Constant::Of({node.name(), 0, &node});
}

std::vector<double> Doubles(const absl::StatusOr<Constant>& constant) {
  return constant.value().AsDoubles().value().ToVector();
}

std::string Variant(const std::string& metadata,
                    const std::string& tensors = "") {
  return "variant_val { type_name: 'tensorflow::TensorList' metadata: '" +
         metadata + "' " + tensors + " }";
}

TEST(FewValuesExpand) {
  EXPECT(Doubles(Decode("DT_FLOAT", "4", "float_val: [5, 6]")) ==
         std::vector<double>{5, 6, 6, 6});
  EXPECT(Doubles(Decode("DT_HALF", "1", "half_val: 16384")) ==
         std::vector<double>{2});
  EXPECT(Doubles(Decode("DT_INT64", "2", "")) == std::vector<double>{0, 0});
  const Constant strings =
      Decode("DT_STRING", "3", "string_val: ['a', 'b']").value();
  EXPECT(Holds(strings.Strings().value(), {"a", "b", "b"}));
  EXPECT_ERROR(strings.Values<float>(), "the constant is string, not float");
  EXPECT_ERROR(Decode("DT_UINT64", "1", "uint64_val: 9223372036854775808")
                   .value()
                   .AsInts(),
               "does not fit");
}

TEST(HugeAndCorruptConstantsAreRefused) {
  EXPECT_ERROR(Decode("DT_FLOAT", "1099511627776", "float_val: 1"),
               "too many elements");
  EXPECT_ERROR(Decode("DT_DOUBLE", "1000000000", "double_val: 1"), "max_bytes");
  EXPECT_ERROR(Decode("DT_STRING", "2000000",
                      "string_val: '" + std::string(1000, 'x') + "'"),
               "max_bytes");
  EXPECT_ERROR(Decode("DT_FLOAT", "-1", ""), "its shape is [?]");
  EXPECT_ERROR(Decode("DT_FLOAT", "2", "tensor_content: 'abcd'"),
               "node 'n' of op 'Const': the constant is corrupt: "
               "tensor_content has 4 bytes");
  EXPECT_ERROR(Decode("DT_BOOL", "1", "tensor_content: '\\2'"),
               "neither 0 nor 1");
  EXPECT_ERROR(Decode("DT_STRING", "1", "tensor_content: '\\200'"),
               "a varint is cut off");
  EXPECT_ERROR(Decode("DT_STRING", "1", "tensor_content: '\\5ab'"),
               "too short");
  EXPECT_ERROR(Decode("DT_VARIANT", "1", Variant("\\0\\1\\377")),
               "a varint is cut off");
  EXPECT_ERROR(Decode("DT_VARIANT", "1", Variant("\\377\\377\\377\\377\\17")),
               "too short");
  EXPECT_ERROR(Decode("DT_VARIANT", "1", Variant("\\1\\7\\1\\0")),
               "wrong index");
  EXPECT_ERROR(Decode("DT_VARIANT", "1", "variant_val { type_name: 'Other' }"),
               "'Other'");
}

TEST(TensorListsKeepUnsetElements) {
  const std::string one = "tensors { dtype: DT_FLOAT float_val: 7 }";
  const Constant constant =
      Decode("DT_VARIANT", "1", Variant("\\1\\0\\1\\5", one)).value();
  const TensorList& list = constant.TensorLists().value()[0];
  EXPECT(list.element_dtype == DataType::kFloat && list.max_size == 5 &&
         list.elements.size() == 2);
  EXPECT(!list.elements[0] &&
         list.elements[1]->Values<float>().value()[0] == 7);
  EXPECT_ERROR(Decode("DT_VARIANT", "1", Variant("\\0\\3\\5", one)),
               "does not fit");
}

TEST(TensorListsShareOneLimit) {
  std::string nested;
  for (int depth = 0; depth <= Constant::kMaxNesting; ++depth) {
    nested =
        Variant("\\0\\25\\1",
                depth ? "tensors { dtype: DT_VARIANT " + nested + " }" : "");
  }
  EXPECT_ERROR(Decode("DT_VARIANT", "1", nested), "nest deeper");
  const std::string element =
      "tensors { dtype: DT_FLOAT tensor_shape { dim { size: 1000 } } }";
  const Node& node = OneNode(
      "Const", 0,
      Attr("value", "tensor { dtype: DT_VARIANT " +
                        Variant("\\0\\1\\2\\30\\1", element + element) + " }"));
  const TensorAttr tensor = GetAttr<TensorAttr>(node, "value").value();
  EXPECT(Constant::Decode(tensor, 12000).ok());
  EXPECT_ERROR(Constant::Decode(tensor, 7000), "max_bytes");
}

}  // namespace
}  // namespace tfops::test
