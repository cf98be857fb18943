"""Runs one case through `tf.raw_ops`, and records it for Swift to repeat."""

import dataclasses
import itertools
import zlib
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tests.conformance import encoding, kernels, raw_ops, samples
from tests.conformance.forms import ALWAYS_GIVEN, Form


@dataclasses.dataclass(eq=False)
class Value:
    number: int
    tensor: tf.Tensor
    # Of an opaque value, such as a handle or a time, only the dtype and shape can be compared.
    is_opaque: bool = False


class Function(NamedTuple):
    concrete: object
    argument_types: list
    recording: dict


@dataclasses.dataclass
class Step:
    recording: dict
    inputs: list
    path: str
    outputs: list = dataclasses.field(default_factory=list)
    error: tf.errors.OpError | None = None
    creates_resource: bool = False
    optional: set = dataclasses.field(default_factory=set)
    # The optional attrs that were left out in both languages, and those that had another value.
    defaulted: set = dataclasses.field(default_factory=set)
    changed: set = dataclasses.field(default_factory=set)

    @property
    def op(self):
        return self.recording["op"]


class Session:
    """A case of the op `subject`, whose calls take `types` and `variation` as their attrs."""

    def __init__(self, subject, types, variation):
        words = [f"{name}={dtype.name}" for name, dtype in types.items()]
        self.name = " ".join([subject, *words, *[f"{n}={v}" for n, v in variation.items()]])
        self.random = np.random.default_rng(zlib.crc32(self.name.encode()))
        self.subject = kernels.op_def(subject)
        self.dtype = types.get(kernels.main_type_attr(self.subject), tf.float32)
        self.types = {
            attr.name: types.get(attr.name) or kernels.unbound_dtype(attr, self.dtype, self.random)
            for attr in self.subject.attr
            if attr.type == "type"
        }
        self.steps = []
        self.constants = {}
        self._variation = variation
        self._numbers = itertools.count()

    def constant(self, source, dtype=None):
        if isinstance(source, Value):
            return source
        if dtype is None:
            is_sample = isinstance(source, samples.Sample)
            dtype = self.dtype if is_sample else samples.natural_dtype(source)
        with tf.init_scope():
            value = self._value(samples.to_tensor(source, dtype, self.random))
        self.constants[value.number] = encoding.encode_tensor(value.tensor)
        return value

    def function(self, body, argument_types):
        recording = {}

        def traced(*tensors):
            outer_steps, self.steps = self.steps, []
            try:
                arguments = [self._value(tensor) for tensor in tensors]
                results = [self.constant(result) for result in tf.nest.flatten(body(*arguments))]
                recording["inputs"] = [value.number for value in arguments]
                recording["steps"] = [step.recording for step in self.steps]
                recording["outputs"] = [value.number for value in results]
            finally:
                self.steps = outer_steps
            return [_usable(result) for result in results]

        specs = [tf.TensorSpec(None, dtype) for dtype in argument_types]
        concrete = tf.function(traced, autograph=False).get_concrete_function(*specs)
        concrete.add_to_graph()
        return Function(concrete, argument_types, recording)

    def call_subject(self, *sources, **attrs):
        return self.call(self.subject.name, sources, self._variation | attrs, self.types)

    def call(self, name, sources, attrs, types=None):
        op = kernels.op_def(name)
        types = dict(types or {})
        inputs = self._inputs(op, sources, types)
        attrs = self._with_required_attrs(op, attrs, types)
        step = self._step(op, inputs, attrs, types)
        self.steps.append(step)
        try:
            results = raw_ops.call(
                op,
                tf.nest.map_structure(_usable, inputs),
                {name: _python_attr(value) for name, value in attrs.items()},
            )
        except tf.errors.OpError as error:
            step.error = error
            raise
        outputs = tf.nest.map_structure(self._value, results)
        step.outputs = tf.nest.flatten(outputs)
        step.recording["outputs"] = [value.number for value in step.outputs]
        dtypes = [value.tensor.dtype for value in step.inputs + step.outputs]
        step.creates_resource = kernels.creates_private_resource(op, attrs)
        step.path = kernels.predicted_path(op, attrs, dtypes)
        return outputs[0] if len(outputs) == 1 else outputs

    def _value(self, tensor):
        return Value(next(self._numbers), tensor, tensor.dtype in (tf.resource, tf.variant))

    def _inputs(self, op, sources, types):
        """Makes each source a value, and completes `types` with their dtypes."""
        given = list(zip(op.input_arg, sources, strict=True))
        singles = [
            (arg, s) for arg, source in given for s in _as_list(arg, source) if arg.type_attr
        ]
        types.update({arg.type_attr: s.tensor.dtype for arg, s in singles if isinstance(s, Value)})
        for arg, source in singles:
            if isinstance(source, samples.Sample):
                types.setdefault(arg.type_attr, self.dtype)
        for arg, source in singles:
            if arg.type_attr not in types:
                types[arg.type_attr] = samples.natural_dtype(source)
        inputs = {}
        for arg, source in given:
            dtype = tf.as_dtype(arg.type) if arg.type else types.get(arg.type_attr)
            values = [self.constant(item, dtype) for item in _as_list(arg, source)]
            inputs[arg.name] = values if arg.number_attr or arg.type_list_attr else values[0]
        return inputs

    def _with_required_attrs(self, op, given, types):
        attrs = dict(given)
        for attr in op.attr:
            if attr.name in given or attr.name in raw_ops.inferred_attrs(op):
                continue
            is_required = not attr.HasField("default_value")
            if attr.type == "type":
                dtype = types.get(attr.name, self.dtype if is_required else None)
                if dtype and dtype.as_datatype_enum != attr.default_value.type:
                    attrs[attr.name] = dtype
            elif is_required and kernels.choices(attr):
                attrs[attr.name] = kernels.choices(attr)[0]
        return attrs

    def _step(self, op, inputs, attrs, types):
        numbers = {name: [v.number for v in tf.nest.flatten(arg)] for name, arg in inputs.items()}
        recording = {"op": op.name, "numbers": numbers, "outputs": []}
        recording |= {"strings": {}, "shapes": {}, "functions": {}}
        step = Step(recording, tf.nest.flatten(list(inputs.values())), path="")
        optional = step.optional
        for attr in op.attr:
            if attr.name in raw_ops.inferred_attrs(op):
                if attr.type == "type":
                    self._record(recording, attr, [types.get(attr.name, self.dtype)])
                continue
            default = None
            if attr.HasField("default_value"):
                optional.add(attr.name)
                default = self._record(recording, attr, encoding.default_items(attr))
            if attr.name in attrs:
                items = attrs[attr.name] if attr.type.startswith("list") else [attrs[attr.name]]
                if self._record(recording, attr, items) != default and attr.name in optional:
                    step.changed.add(attr.name)
        recording["form"] = self._form(op, (optional & set(attrs)) - ALWAYS_GIVEN)
        if recording["form"] is Form.DEFAULTS:
            step.defaulted = optional - ALWAYS_GIVEN
        return step

    def _record(self, recording, attr, items):
        kind = encoding.attr_kind(attr)
        if kind == "func":
            recording["functions"][attr.name] = [function.recording for function in items]
            first_types = [dtype for function in items[:1] for dtype in function.argument_types]
            field, value = "numbers", [dtype.as_datatype_enum for dtype in first_types]
        elif kind == "tensor":
            tensors = [i if isinstance(i, Value) else self.constant(*_literal(i)) for i in items]
            field, value = "numbers", [tensor.number for tensor in tensors]
        else:
            field, value = encoding.encode_attr(attr, items)
        recording[field][attr.name] = value
        return value

    def _form(self, op, given):
        if any(attr.type == "type" and attr.name in given for attr in op.attr):
            return Form.GENERIC
        has_list_output = any(arg.type_list_attr for arg in op.output_arg)
        if has_list_output and self.random.integers(3) == 0:
            return Form.GENERIC
        return Form.ATTRS if given else Form.DEFAULTS


def _as_list(arg, source):
    return source if arg.number_attr or arg.type_list_attr else [source]


def _literal(tensor_proto):
    return tf.make_ndarray(tensor_proto), tf.as_dtype(tensor_proto.dtype)


def _usable(value):
    """Inside a function, an outside tensor is a constant for Python and a capture for Swift."""
    if tf.executing_eagerly() or tf.is_symbolic_tensor(value.tensor):
        return value.tensor
    return tf.constant(value.tensor.numpy(), value.tensor.dtype)


def _python_attr(value):
    if isinstance(value, list):
        return [_python_attr(item) for item in value]
    if isinstance(value, Value):
        return tf.make_tensor_proto(value.tensor.numpy(), value.tensor.dtype)
    return value.concrete if isinstance(value, Function) else value
