"""The part of TensorFlow's protocol buffer schema that the generator reads.

Declaring it here lets the generator run without a wheel, and with any protobuf runtime.
"""

import functools
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from tfopgen.model import DType

Message = Any  # The classes exist only at run time.

REF_OFFSET = 100  # A reference dtype's number is its base's plus this.

# Each field is `type name number`. A `*` after the type repeats it; a `?` puts it in a oneof.
_MESSAGES = {
    # Fields 1000 and 1001 are ours; to TensorFlow a stamped registry is still an OpList.
    "OpList": "OpDef* op 1, string tensorflow_version 1000, string git_version 1001",
    "OpDef": """string name 1, ArgDef* input_arg 2, ArgDef* output_arg 3, AttrDef* attr 4,
        string summary 5, string description 6, OpDeprecation deprecation 8,
        bool is_aggregate 16, bool is_stateful 17, bool is_commutative 18,
        bool allows_uninitialized_input 19""",
    "ArgDef": """string name 1, string description 2, DataType type 3, string type_attr 4,
        string number_attr 5, string type_list_attr 6, bool is_ref 16""",
    "AttrDef": """string name 1, string type 2, AttrValue default_value 3, string description 4,
        bool has_minimum 5, int64 minimum 6, AttrValue allowed_values 7""",
    "OpDeprecation": "int32 version 1, string explanation 2",
    "AttrValue": """ListValue? list 1, bytes? s 2, int64? i 3, float? f 4, bool? b 5,
        DataType? type 6, TensorShapeProto? shape 7, TensorProto? tensor 8,
        string? placeholder 9, NameAttrList? func 10""",
    "ListValue": """bytes* s 2, int64* i 3, float* f 4, bool* b 5, DataType* type 6,
        TensorShapeProto* shape 7, TensorProto* tensor 8, NameAttrList* func 9""",
    "NameAttrList": "string name 1, AttrEntry* attr 2",
    "AttrEntry": "string key 1, AttrValue value 2",
    "TensorShapeProto": "Dim* dim 2, bool unknown_rank 3",
    "Dim": "int64 size 1, string name 2",
    "TensorProto": """DataType dtype 1, TensorShapeProto tensor_shape 2, int32 version_number 3,
        bytes tensor_content 4, float* float_val 5, double* double_val 6, int32* int_val 7,
        bytes* string_val 8, float* scomplex_val 9, int64* int64_val 10, bool* bool_val 11,
        double* dcomplex_val 12, int32* half_val 13, uint32* uint32_val 16,
        uint64* uint64_val 17, bytes float8_val 18""",
    "SavedModel": "MetaGraphDef* meta_graphs 2",
    "MetaGraphDef": "GraphDef graph_def 2",
    "GraphDef": "NodeDef* node 1, FunctionDefLibrary library 2",
    "FunctionDefLibrary": "FunctionDef* function 1",
    "FunctionDef": "OpDef signature 1, NodeDef* node_def 3",
    "NodeDef": "string op 2",
}


def _describe() -> descriptor_pb2.FileDescriptorProto:
    file = descriptor_pb2.FileDescriptorProto(name="tfopgen.proto", syntax="proto3")
    data_type = file.enum_type.add(name="DataType")
    for dtype in DType:
        data_type.value.add(name=f"DT_{dtype.name}", number=dtype)
        data_type.value.add(name=f"DT_{dtype.name}_REF", number=dtype + REF_OFFSET)
    for message_name, fields in _MESSAGES.items():
        message = file.message_type.add(name=message_name)
        if "?" in fields:
            message.oneof_decl.add(name="value")
        for marked_type, name, number in map(str.split, fields.split(",")):
            field = message.field.add(name=name, number=int(number))
            field.label = field.LABEL_REPEATED if "*" in marked_type else field.LABEL_OPTIONAL
            if "?" in marked_type:
                field.oneof_index = 0
            type_name = marked_type.rstrip("*?")
            if type_name.islower():
                field.type = getattr(field, f"TYPE_{type_name.upper()}")
            else:
                field.type = field.TYPE_ENUM if type_name == "DataType" else field.TYPE_MESSAGE
                field.type_name = f".{type_name}"
    return file


_POOL = descriptor_pool.DescriptorPool()
_POOL.Add(_describe())


def new_message(name: str) -> Message:
    """An empty message of the type that TensorFlow calls `name`."""
    return _message_class(name)()


@functools.cache
def _message_class(name: str) -> Message:
    return message_factory.GetMessageClass(_POOL.FindMessageTypeByName(name))
