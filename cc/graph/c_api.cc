#include "cc/graph/c_api.h"

#include <forward_list>
#include <memory>
#include <string>
#include <type_traits>

#include "cc/attrs/read_attr.h"
#include "cc/graph/attr_value.h"
#include "cc/graph/constant.h"
#include "cc/graph/descriptor.h"
#include "cc/graph/layout.h"
#include "cc/graph/model.h"

namespace tfops {
namespace {

const Graph& Cpp(const TFOPS_Graph* graph) {
  return *reinterpret_cast<const Graph*>(graph);
}
const Node& Cpp(const TFOPS_Node* node) {
  return *reinterpret_cast<const Node*>(node);
}
const Constant& Cpp(const TFOPS_Constant* constant) {
  return *reinterpret_cast<const Constant*>(constant);
}
FuncAttr Cpp(const TFOPS_FuncAttr* function) {
  return reinterpret_cast<FuncAttr>(function);
}
std::string_view Cpp(TFOPS_Text text) { return {text.data, text.size}; }
Endpoint Cpp(TFOPS_Endpoint tensor) {
  return {Cpp(tensor.node).name(), tensor.port, &Cpp(tensor.node)};
}

std::vector<std::string_view> Cpp(const TFOPS_Text* texts, size_t count) {
  std::vector<std::string_view> views;
  for (size_t i = 0; i < count; ++i) views.push_back(Cpp(texts[i]));
  return views;
}

TFOPS_Text Text(std::string_view text) { return {text.data(), text.size()}; }
const TFOPS_Node* Handle(const Node* node) {
  return reinterpret_cast<const TFOPS_Node*>(node);
}

// Holds all that a result points to, and gives the C form of each C++ value.
class Owner {
 public:
  template <typename T>
  T& Keep(T value) {
    auto kept = std::make_shared<T>(std::move(value));
    kept_.push_front(kept);
    return *kept;
  }

  static int64_t C(int64_t value) { return value; }
  static double C(double value) { return value; }
  static TFOPS_Argument C(TFOPS_Argument value) { return value; }
  static TFOPS_Text C(std::string_view text) { return Text(text); }
  static TFOPS_Text C(DataFormat format) { return Text(Spelling(format)); }
  static const TFOPS_Node* C(const Node* node) { return Handle(node); }
  static TFOPS_Endpoint C(const Endpoint& tensor) {
    return {Handle(tensor.producer), tensor.port};
  }
  static TFOPS_Dimensions C(const Dimensions& named) {
    return {named.batch, named.depth, named.height, named.width,
            named.channels};
  }
  static TFOPS_FilterDimensions C(const FilterDimensions& named) {
    return {named.depth, named.height, named.width, named.input_channels,
            named.output_channels};
  }
  static TFOPS_GraphInfo C(const Graph& graph) {
    return {reinterpret_cast<const TFOPS_Graph*>(&graph), Text(graph.name()),
            graph.arguments().size(), graph.nodes().size(),
            graph.results().size()};
  }
  TFOPS_Shape C(Shape shape) {
    if (!shape.has_rank()) return {nullptr, -1};
    return {Keep(shape.dims().ToVector()).data(),
            static_cast<int32_t>(shape.dims().size())};
  }
  TFOPS_Descriptor C(const TensorDescriptor& tensor, int64_t index = 0) {
    return {static_cast<int32_t>(tensor.dtype), C(tensor.shape),
            tensor.format ? C(*tensor.format) : TFOPS_Text{}, index};
  }
  TFOPS_Descriptor C(const Boundary& boundary) {
    return C(boundary.tensor, boundary.index);
  }
  TFOPS_ConstantInfo C(const std::optional<Constant>& constant) {
    if (!constant) return {};
    return {reinterpret_cast<const TFOPS_Constant*>(&Keep(*constant)),
            static_cast<int32_t>(constant->dtype()), C(constant->shape()),
            Text(constant->bytes())};
  }
  TFOPS_TensorListInfo C(const TensorList& list) {
    return {reinterpret_cast<const TFOPS_TensorList*>(&list),
            static_cast<int32_t>(list.element_dtype), C(list.element_shape),
            list.max_size};
  }

  template <typename T>
  void Append(const T& value, std::vector<TFOPS_AttrItem>& items) {
    TFOPS_AttrItem& item = items.emplace_back();
    item.kind =
        static_cast<TFOPS_AttrKind>(AttrValue(std::in_place_type<T>).index());
    if constexpr (std::is_same_v<T, std::string_view>) {
      item.text = Text(value);
    } else if constexpr (std::is_same_v<T, float>) {
      item.real = value;
    } else if constexpr (std::is_same_v<T, Shape>) {
      item.shape = C(value);
    } else if constexpr (std::is_same_v<T, TensorAttr>) {
      item.tensor = reinterpret_cast<const TFOPS_TensorAttr*>(value);
      item.integer = static_cast<int64_t>(DataTypeOf(value));
      item.shape = C(ShapeOf(value));
    } else if constexpr (std::is_same_v<T, FuncAttr>) {
      item.function = reinterpret_cast<const TFOPS_FuncAttr*>(value);
      item.text = Text(FunctionName(value));
    } else {
      item.integer = static_cast<int64_t>(value);
    }
  }

  template <typename T>
  void Append(const List<T>& values, std::vector<TFOPS_AttrItem>& items) {
    items.emplace_back().kind = TFOPS_AttrList;
    for (const T& value : values) Append(value, items);
  }

 private:
  std::forward_list<std::shared_ptr<void>> kept_;
};

TFOPS_Result Failure(const absl::Status& status) {
  auto* owner = new Owner;
  return {static_cast<int32_t>(status.code()),
          Text(owner->Keep(std::string(status.message()))), nullptr, 0, owner};
}

template <typename Item>
TFOPS_Result Success(Owner* owner, std::vector<Item> items) {
  const std::vector<Item>& kept = owner->Keep(std::move(items));
  return {0, {}, kept.data(), kept.size(), owner};
}

template <typename Range>
TFOPS_Result Many(const Range& values) {
  auto* owner = new Owner;
  std::vector<decltype(owner->C(*values.begin()))> items;
  items.reserve(values.size());
  for (const auto& value : values) items.push_back(owner->C(value));
  return Success(owner, std::move(items));
}

template <typename Range>
TFOPS_Result Many(const absl::StatusOr<Range>& values) {
  return values.ok() ? Many(*values) : Failure(values.status());
}

template <typename T>
TFOPS_Result One(const absl::StatusOr<T>& value) {
  return value.ok() ? Many(absl::MakeConstSpan(&*value, 1))
                    : Failure(value.status());
}

TFOPS_Result Inputs(const Node& node, List<Endpoint> inputs) {
  return node.input_status().ok() ? Many(inputs) : Failure(node.input_status());
}

TFOPS_Result Attr(const absl::StatusOr<AttrValue>& value,
                  const AttrSpec* spec) {
  if (!value.ok()) return Failure(value.status());
  auto* owner = new Owner;
  std::vector<TFOPS_AttrItem> items;
  std::visit([&](const auto& held) { owner->Append(held, items); }, *value);
  if (spec && spec->is_enum())
    items[0].integer = internal::IndexOf(*spec, Cpp(items[0].text));
  return Success(owner, std::move(items));
}

}  // namespace
}  // namespace tfops

using namespace tfops;

void TFOPS_DeleteResult(TFOPS_Result result) {
  delete static_cast<Owner*>(result.owner);
}

TFOPS_Limits TFOPS_DefaultLimits() {
  const ModelOptions options;
  return {options.max_file_bytes, options.max_message_bytes,
          options.max_graph_size, Constant::kDefaultMaxBytes};
}

TFOPS_Result TFOPS_LoadModel(const void* ops, TFOPS_Text path,
                             const TFOPS_Text* tags, size_t num_tags,
                             TFOPS_Limits limits) {
  const std::vector<std::string_view> views = Cpp(tags, num_tags);
  const absl::StatusOr<Model> model =
      Model::Load(std::string(Cpp(path)), *static_cast<const OpTable*>(ops),
                  {{views.begin(), views.end()},
                   limits.max_file_bytes,
                   limits.max_message_bytes,
                   limits.max_graph_size});
  if (!model.ok()) return Failure(model.status());
  const TFOPS_Result result = Many(model->graphs());
  static_cast<Owner*>(result.owner)->Keep(*model);
  return result;
}

const TFOPS_Node* TFOPS_NodeAt(const TFOPS_Graph* graph, size_t index) {
  return Handle(&Cpp(graph).all_nodes()[index]);
}
const TFOPS_Node* TFOPS_FindNode(const TFOPS_Graph* graph, TFOPS_Text name) {
  return Handle(Cpp(graph).Find(Cpp(name)));
}
TFOPS_Result TFOPS_SortNodes(const TFOPS_Graph* graph) {
  return Many(Cpp(graph).Sorted());
}

TFOPS_Text TFOPS_NodeName(const TFOPS_Node* node) {
  return Text(Cpp(node).name());
}
TFOPS_Text TFOPS_NodeOp(const TFOPS_Node* node) { return Text(Cpp(node).op()); }
TFOPS_Text TFOPS_NodeDevice(const TFOPS_Node* node) {
  return Text(Cpp(node).device());
}
TFOPS_Result TFOPS_NodeInputs(const TFOPS_Node* node) {
  return Inputs(Cpp(node), Cpp(node).inputs());
}
TFOPS_Result TFOPS_NodeControlInputs(const TFOPS_Node* node) {
  return Inputs(Cpp(node), Cpp(node).control_inputs());
}
TFOPS_Result TFOPS_LookThrough(TFOPS_Endpoint tensor) {
  return One(LookThrough(Cpp(tensor)));
}

TFOPS_Result TFOPS_NodeArguments(const TFOPS_Node* handle, TFOPS_Text op,
                                 const TFOPS_Text* custom_attrs,
                                 size_t num_custom_attrs) {
  const Node& node = Cpp(handle);
  if (node.op() != Cpp(op))
    return Failure(node.Error("the op must be '" + std::string(Cpp(op)) + "'"));
  const std::vector<std::string_view> custom =
      Cpp(custom_attrs, num_custom_attrs);
  const absl::StatusOr<std::vector<List<Endpoint>>> tensors =
      node.Arguments(custom);
  if (!tensors.ok()) return Failure(tensors.status());
  std::vector<TFOPS_Argument> arguments;
  size_t used[2] = {};
  for (const List<Endpoint>& argument : *tensors) {
    const bool is_input = arguments.size() < node.spec()->inputs.size();
    arguments.push_back({is_input, used[is_input], argument.size()});
    used[is_input] += argument.size();
  }
  return Many(arguments);
}

TFOPS_Result TFOPS_NodeAttrNames(const TFOPS_Node* node) {
  return Many(AttrNames(Cpp(node)));
}
TFOPS_Result TFOPS_NodeUnknownAttrs(const TFOPS_Node* node) {
  return Many(UnknownAttrs(Cpp(node)));
}
TFOPS_Result TFOPS_FunctionAttrNames(const TFOPS_FuncAttr* function) {
  return Many(AttrNames(Cpp(function)));
}

TFOPS_Result TFOPS_NodeAttr(const TFOPS_Node* node, TFOPS_Text name) {
  const OpSpec* op = Cpp(node).spec();
  return Attr(GetAttrValue(Cpp(node), Cpp(name)),
              op ? op->attrs.Find(Cpp(name)) : nullptr);
}

TFOPS_Result TFOPS_FunctionAttr(const TFOPS_FuncAttr* function,
                                TFOPS_Text name) {
  return Attr(GetAttrValue(Cpp(function), Cpp(name)), nullptr);
}

TFOPS_Result TFOPS_NodeDataFormat(const TFOPS_Node* node) {
  return One(DataFormatOf(Cpp(node)));
}
TFOPS_Result TFOPS_NodeStrides(const TFOPS_Node* node) {
  return One(Strides(Cpp(node)));
}
TFOPS_Result TFOPS_NodeKernelSize(const TFOPS_Node* node) {
  return One(KernelSize(Cpp(node)));
}
TFOPS_Result TFOPS_NodeDilations(const TFOPS_Node* node) {
  return One(Dilations(Cpp(node)));
}

TFOPS_Result TFOPS_NodeExplicitPaddings(const TFOPS_Node* node) {
  const absl::StatusOr<Paddings> paddings = ExplicitPaddings(Cpp(node));
  return paddings.ok() ? Many(std::vector{paddings->before, paddings->after})
                       : Failure(paddings.status());
}

TFOPS_Result TFOPS_NameDimensions(const int64_t* values, size_t count,
                                  TFOPS_Text spelling) {
  const absl::StatusOr<DataFormat> format = ParseDataFormat(Cpp(spelling));
  return format.ok() ? One(NameDimensions({values, count}, *format))
                     : Failure(format.status());
}

TFOPS_Result TFOPS_NameFilterDimensions(const int64_t* dims, size_t rank,
                                        bool is_oihw) {
  return One(
      NameFilterDimensions(Shape({dims, rank}), is_oihw ? FilterFormat::kOihw
                                                        : FilterFormat::kHwio));
}

TFOPS_Result TFOPS_NodeDeclaredShape(const TFOPS_Node* node) {
  return One(DeclaredShape(Cpp(node)));
}
TFOPS_Result TFOPS_DescribeBoundary(const TFOPS_Node* node) {
  return One(DescribeBoundary(Cpp(node)));
}
TFOPS_Result TFOPS_DescribeOutputs(const TFOPS_Node* node) {
  return Many(DescribeOutputs(Cpp(node)));
}

TFOPS_Result TFOPS_DecodeTensor(const TFOPS_TensorAttr* tensor,
                                size_t max_bytes) {
  return One(Constant::Decode(reinterpret_cast<TensorAttr>(tensor), max_bytes));
}

TFOPS_Result TFOPS_ConstantOf(TFOPS_Endpoint tensor, size_t max_bytes) {
  return One(Constant::Of(Cpp(tensor), max_bytes));
}
TFOPS_Result TFOPS_TensorListElements(const TFOPS_TensorList* list) {
  return Many(reinterpret_cast<const TensorList*>(list)->elements);
}
TFOPS_Result TFOPS_ConstantInts(const TFOPS_Constant* constant) {
  return Many(Cpp(constant).AsInts());
}
TFOPS_Result TFOPS_ConstantDoubles(const TFOPS_Constant* constant) {
  return Many(Cpp(constant).AsDoubles());
}
TFOPS_Result TFOPS_ConstantStrings(const TFOPS_Constant* constant) {
  return Many(Cpp(constant).Strings());
}
TFOPS_Result TFOPS_ConstantTensorLists(const TFOPS_Constant* constant) {
  return Many(Cpp(constant).TensorLists());
}
