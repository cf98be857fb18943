// AttrValue protos as a source of attr values. //cc/kernel uses it too.

#ifndef TFOPS_CC_GRAPH_PROTO_ATTR_H_
#define TFOPS_CC_GRAPH_PROTO_ATTR_H_

#include <optional>
#include <string>
#include <string_view>

#include "cc/attrs/read_attr.h"
#include "tensorflow/core/framework/attr_value.pb.h"
#include "tensorflow/core/framework/tensor.pb.h"
#include "tensorflow/core/framework/tensor_shape.pb.h"

namespace tfops::internal {

// A List whose elements are `convert(field[i])`.
template <auto convert, typename Field>
auto ConvertedList(const Field& field) {
  using T = decltype(convert(field[0]));
  return List<T>(&field, field.size(), [](const void* source, size_t index) {
    return convert((*static_cast<const Field*>(source))[index]);
  });
}

template <typename T>
const T* AddressOf(const T& message) {
  return &message;
}
inline std::string_view ViewOf(const std::string& text) { return text; }
inline DataType DataTypeOf(int number) { return static_cast<DataType>(number); }
inline int64_t SizeOf(const tensorflow::TensorShapeProto::Dim& dim) {
  return dim.size();
}
inline Shape ShapeOf(const tensorflow::TensorShapeProto& shape) {
  return shape.unknown_rank() ? Shape()
                              : Shape(ConvertedList<SizeOf>(shape.dim()));
}

// The `Source` of ReadAttr.
class ProtoAttr {
 public:
  explicit ProtoAttr(const tensorflow::AttrValue& proto) : proto_(proto) {}

  bool Read(std::string_view& value) const {
    return Take(Proto::kS, ViewOf(proto_.s()), value);
  }
  bool Read(int64_t& value) const { return Take(Proto::kI, proto_.i(), value); }
  bool Read(float& value) const { return Take(Proto::kF, proto_.f(), value); }
  bool Read(bool& value) const { return Take(Proto::kB, proto_.b(), value); }
  bool Read(DataType& value) const {
    return Take(Proto::kType, DataTypeOf(proto_.type()), value);
  }
  bool Read(Shape& value) const {
    return Take(Proto::kShape, ShapeOf(proto_.shape()), value);
  }
  bool Read(TensorAttr& value) const {
    return Take(Proto::kTensor, &proto_.tensor(), value);
  }
  bool Read(FuncAttr& value) const {
    return Take(Proto::kFunc, &proto_.func(), value);
  }

  bool Read(List<std::string_view>& values) const {
    return TakeList(ConvertedList<ViewOf>(proto_.list().s()), values);
  }
  bool Read(List<int64_t>& values) const {
    return TakeArray(proto_.list().i(), values);
  }
  bool Read(List<float>& values) const {
    return TakeArray(proto_.list().f(), values);
  }
  bool Read(List<bool>& values) const {
    return TakeArray(proto_.list().b(), values);
  }
  bool Read(List<DataType>& values) const {
    return TakeList(ConvertedList<DataTypeOf>(proto_.list().type()), values);
  }
  bool Read(List<Shape>& values) const {
    return TakeList(ConvertedList<ShapeOf>(proto_.list().shape()), values);
  }
  bool Read(List<TensorAttr>& values) const {
    return TakeList(ConvertedList<AddressOf<tensorflow::TensorProto>>(
                        proto_.list().tensor()),
                    values);
  }
  bool Read(List<FuncAttr>& values) const {
    return TakeList(ConvertedList<AddressOf<tensorflow::NameAttrList>>(
                        proto_.list().func()),
                    values);
  }

  // The first kind that Read accepts, so an empty list is a list(string).
  // Nothing for a placeholder or a list that mixes kinds.
  std::optional<AttrKind> HeldKind() const;

  // DescribeAttrFault, followed by what the attr holds instead.
  std::string Describe(const AttrSpec& spec, AttrFault fault) const;

 private:
  using Proto = tensorflow::AttrValue;

  template <typename T>
  bool Take(Proto::ValueCase field, T held, T& value) const {
    value = held;
    return proto_.value_case() == field;
  }

  // As in TensorFlow, a value with no field set is an empty list.
  template <typename T>
  bool TakeList(List<T> held, List<T>& values) const {
    values = held;
    if (!proto_.has_list()) return proto_.value_case() == Proto::VALUE_NOT_SET;
    const Proto::ListValue& list = proto_.list();
    return held.size() == size_t{0} + list.s_size() + list.i_size() +
                              list.f_size() + list.b_size() + list.type_size() +
                              list.shape_size() + list.tensor_size() +
                              list.func_size();
  }

  template <typename T>
  bool TakeArray(const google::protobuf::RepeatedField<T>& field,
                 List<T>& values) const {
    return TakeList(
        field.empty() ? List<T>() : List<T>(field.data(), field.size()),
        values);
  }

  const Proto& proto_;
};

// The number of tensors that an int or list(type) member of `attrs` stands for.
inline int64_t LengthAttr(const AttrSpec& spec, const void* attrs) {
  return spec.is_list() ? AttrMember<List<DataType>>(spec, attrs).size()
                        : AttrMember<int64_t>(spec, attrs);
}

// `spec.encoded_default`, decoded once and kept for the life of the process.
const tensorflow::AttrValue& DecodedDefault(const AttrSpec& spec);

}  // namespace tfops::internal

#endif  // TFOPS_CC_GRAPH_PROTO_ATTR_H_
