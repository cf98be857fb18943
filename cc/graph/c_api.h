// The graph adapters for other languages. Each function is the C++ one of a
// similar name, and all pointers are valid while the model's result lives.

#ifndef TFOPS_CC_GRAPH_C_API_H_
#define TFOPS_CC_GRAPH_C_API_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TFOPS_Graph TFOPS_Graph;
typedef struct TFOPS_Node TFOPS_Node;
typedef struct TFOPS_TensorAttr TFOPS_TensorAttr;
typedef struct TFOPS_FuncAttr TFOPS_FuncAttr;
typedef struct TFOPS_Constant TFOPS_Constant;
typedef struct TFOPS_TensorList TFOPS_TensorList;

// Bytes, with no terminator.
typedef struct {
  const char* data;
  size_t size;
} TFOPS_Text;

// An error, or an array of the type that the function's comment names.
typedef struct {
  int32_t code;  // An absl::StatusCode.
  TFOPS_Text message;
  const void* items;
  size_t count;
  void* owner;
} TFOPS_Result;

void TFOPS_DeleteResult(TFOPS_Result result);

typedef struct {
  const int64_t* dims;
  int32_t rank;  // -1 if it is unknown.
} TFOPS_Shape;

// Models and graphs

typedef struct {
  size_t max_file_bytes;
  size_t max_message_bytes;
  size_t max_graph_size;
  size_t max_constant_bytes;
} TFOPS_Limits;

typedef struct {
  const TFOPS_Graph* graph;
  TFOPS_Text name;
  size_t num_arguments;
  size_t num_nodes;
  size_t num_results;
} TFOPS_GraphInfo;

// The OpTable. The generated node_adapters.cc defines this function.
const void* TFOPS_GeneratedOps(void);

TFOPS_Limits TFOPS_DefaultLimits(void);
// TFOPS_GraphInfo. The result owns the model.
TFOPS_Result TFOPS_LoadModel(const void* ops, TFOPS_Text path,
                             const TFOPS_Text* tags, size_t num_tags,
                             TFOPS_Limits limits);
// `index` counts the arguments, then the nodes, then the results.
const TFOPS_Node* TFOPS_NodeAt(const TFOPS_Graph* graph, size_t index);
const TFOPS_Node* TFOPS_FindNode(const TFOPS_Graph* graph, TFOPS_Text name);
// const TFOPS_Node*
TFOPS_Result TFOPS_SortNodes(const TFOPS_Graph* graph);

// Nodes

typedef struct {
  const TFOPS_Node* node;
  int32_t port;
} TFOPS_Endpoint;

// A range of a node's inputs or of its ports.
typedef struct {
  bool is_input;
  size_t first;
  size_t count;
} TFOPS_Argument;

TFOPS_Text TFOPS_NodeName(const TFOPS_Node* node);
TFOPS_Text TFOPS_NodeOp(const TFOPS_Node* node);
TFOPS_Text TFOPS_NodeDevice(const TFOPS_Node* node);
// TFOPS_Endpoint
TFOPS_Result TFOPS_NodeInputs(const TFOPS_Node* node);
TFOPS_Result TFOPS_NodeControlInputs(const TFOPS_Node* node);
TFOPS_Result TFOPS_LookThrough(TFOPS_Endpoint tensor);
// TFOPS_Argument, once the node has passed the checks of `op`'s typed view.
TFOPS_Result TFOPS_NodeArguments(const TFOPS_Node* node, TFOPS_Text op,
                                 const TFOPS_Text* custom_attrs,
                                 size_t num_custom_attrs);

// Attrs

typedef enum {
  TFOPS_AttrString,
  TFOPS_AttrInt,
  TFOPS_AttrFloat,
  TFOPS_AttrBool,
  TFOPS_AttrType,
  TFOPS_AttrShape,
  TFOPS_AttrTensor,
  TFOPS_AttrFunc,
  TFOPS_AttrList,  // The items after this one are its elements.
} TFOPS_AttrKind;

typedef struct {
  TFOPS_AttrKind kind;
  float real;
  int64_t
      integer;  // Also a bool, a dtype, a tensor's dtype, or an enum's index.
  TFOPS_Text text;    // Also a function's name.
  TFOPS_Shape shape;  // Also a tensor's.
  const TFOPS_TensorAttr* tensor;
  const TFOPS_FuncAttr* function;
} TFOPS_AttrItem;

// TFOPS_Text
TFOPS_Result TFOPS_NodeAttrNames(const TFOPS_Node* node);
TFOPS_Result TFOPS_NodeUnknownAttrs(const TFOPS_Node* node);
TFOPS_Result TFOPS_FunctionAttrNames(const TFOPS_FuncAttr* function);
// TFOPS_AttrItem
TFOPS_Result TFOPS_NodeAttr(const TFOPS_Node* node, TFOPS_Text name);
TFOPS_Result TFOPS_FunctionAttr(const TFOPS_FuncAttr* function,
                                TFOPS_Text name);

// Layouts and descriptors

typedef struct {
  int64_t batch, depth, height, width, channels;
} TFOPS_Dimensions;

typedef struct {
  int64_t depth, height, width, input_channels, output_channels;
} TFOPS_FilterDimensions;

typedef struct {
  int32_t dtype;
  TFOPS_Shape shape;
  TFOPS_Text format;  // Empty if it is unknown.
  int64_t index;      // Of an _Arg or _Retval.
} TFOPS_Descriptor;

// TFOPS_Text
TFOPS_Result TFOPS_NodeDataFormat(const TFOPS_Node* node);
// TFOPS_Dimensions; for the paddings, before and then after.
TFOPS_Result TFOPS_NodeStrides(const TFOPS_Node* node);
TFOPS_Result TFOPS_NodeKernelSize(const TFOPS_Node* node);
TFOPS_Result TFOPS_NodeDilations(const TFOPS_Node* node);
TFOPS_Result TFOPS_NodeExplicitPaddings(const TFOPS_Node* node);
TFOPS_Result TFOPS_NameDimensions(const int64_t* values, size_t count,
                                  TFOPS_Text format);
// TFOPS_FilterDimensions
TFOPS_Result TFOPS_NameFilterDimensions(const int64_t* dims, size_t rank,
                                        bool is_oihw);
// TFOPS_Shape
TFOPS_Result TFOPS_NodeDeclaredShape(const TFOPS_Node* node);
// TFOPS_Descriptor
TFOPS_Result TFOPS_DescribeBoundary(const TFOPS_Node* node);
TFOPS_Result TFOPS_DescribeOutputs(const TFOPS_Node* node);

// Constants. Their pointers are valid while the result that decoded them lives.

typedef struct {
  const TFOPS_Constant* constant;  // Null for an unset element of a list.
  int32_t dtype;
  TFOPS_Shape shape;
  TFOPS_Text bytes;
} TFOPS_ConstantInfo;

typedef struct {
  const TFOPS_TensorList* list;
  int32_t element_dtype;
  TFOPS_Shape element_shape;
  int64_t max_size;
} TFOPS_TensorListInfo;

// TFOPS_ConstantInfo
TFOPS_Result TFOPS_DecodeTensor(const TFOPS_TensorAttr* tensor,
                                size_t max_bytes);
TFOPS_Result TFOPS_ConstantOf(TFOPS_Endpoint tensor, size_t max_bytes);
TFOPS_Result TFOPS_TensorListElements(const TFOPS_TensorList* list);
// int64_t, double, TFOPS_Text and TFOPS_TensorListInfo
TFOPS_Result TFOPS_ConstantInts(const TFOPS_Constant* constant);
TFOPS_Result TFOPS_ConstantDoubles(const TFOPS_Constant* constant);
TFOPS_Result TFOPS_ConstantStrings(const TFOPS_Constant* constant);
TFOPS_Result TFOPS_ConstantTensorLists(const TFOPS_Constant* constant);

#ifdef __cplusplus
}
#endif

#endif  // TFOPS_CC_GRAPH_C_API_H_
