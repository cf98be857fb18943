"""Resource variables, their optimizers, and accumulators."""

import tensorflow as tf

from tests.conformance import kernels
from tests.conformance.recipes.arrays import scatter_nd, strided_assign
from tests.conformance.vocabulary import const, op_name, pos, raw, x


def variable(source):
    """Returns the handle and the dtype."""
    value = const(source)
    handle = raw.VarHandleOp(dtype=value.tensor.dtype, shape=value.tensor.shape)
    raw.AssignVariableOp(handle, value)
    return handle, value.tensor.dtype


def read_after(op, variables, *sources, **attrs):
    """Calls an op on variables, and reads them before and after."""

    def read():
        for handle, element in variables:
            raw.ReadVariableOp(handle, dtype=element)

    read()
    op(*[handle for handle, _ in variables], *sources, **attrs)
    read()


def _in_place(op):
    """Makes an op that updates a variable look like one that takes a tensor."""
    return lambda first, *sources, **attrs: read_after(op, [variable(first)], *sources, **attrs)


def _optimizer(op):
    """Their inputs have the same names throughout."""
    arguments = kernels.op_def(op_name()).input_arg
    slots = [variable(pos(4, 2)) for arg in arguments if arg.type == tf.resource]
    gradient = x(2, 2) if "Sparse" in op_name() else x(4, 2)
    special = {
        "grad": gradient,
        "delta": gradient,
        "indices": [3, 1],
        "global_step": 2,
        "lr_power": -0.5,
    }
    read_after(op, slots, *[special.get(arg.name, pos()) for arg in arguments[len(slots) :]])


def _var_handle(op):
    handles = [op(shape=[2]), op(shape=[2]), op(shape=None, debug_name="v", container="c")]
    for handle in handles:
        raw.VarIsInitializedOp(handle)
        raw.AssignVariableOp(handle, x(2))
    for handle in handles:
        raw.ReadVariableOp(handle)


def _destroy(op):
    handle = raw.VarHandleOp(shape=[], shared_name="destroyed")
    raw.AssignVariableOp(handle, x())
    op(handle)
    raw.VarIsInitializedOp(handle)


def _accumulator(_):
    handle = raw.ResourceConditionalAccumulator(shape=[2])
    raw.ResourceAccumulatorSetGlobalStep(handle, 1)
    for step in range(3):
        raw.ResourceAccumulatorApplyGradient(handle, step, x(2))
    raw.ResourceAccumulatorNumAccumulated(handle)
    raw.ResourceAccumulatorTakeGradient(handle, 2)


RECIPES = {
    "VarHandleOp": _var_handle,
    "ReadVariableOp VarIsInitializedOp VariableShape DisableCopyOnRead": lambda op: _in_place(op)(
        x(2, 3)
    ),
    "AssignVariableOp AssignAddVariableOp AssignSubVariableOp": lambda op: _in_place(op)(
        x(3), x(3)
    ),
    "DestroyResourceOp": _destroy,
    "ResourceCountUpTo": lambda op: _in_place(op)(pos(), limit=9),
    "ResourceGather": lambda op: [
        _in_place(op)(x(4, 2), [3, 0]),
        _in_place(op)(x(2, 4), [[3], [0]], batch_dims=1),
    ],
    "ResourceGatherNd": lambda op: _in_place(op)(x(4, 2), [[3, 1]]),
    """ResourceScatterAdd ResourceScatterDiv ResourceScatterMax ResourceScatterMin
    ResourceScatterMul ResourceScatterSub ResourceScatterUpdate""": lambda op: _in_place(op)(
        x(4, 2), [3, 0], pos(2, 2)
    ),
    """ResourceScatterNdAdd ResourceScatterNdMax ResourceScatterNdMin ResourceScatterNdSub
    ResourceScatterNdUpdate""": lambda op: scatter_nd(_in_place(op)),
    "ResourceStridedSliceAssign": lambda op: strided_assign(_in_place(op)),
    """ResourceApplyAdaMax ResourceApplyAdadelta ResourceApplyAdagrad ResourceApplyAdagradDA
    ResourceApplyAdagradV2 ResourceApplyAdam ResourceApplyAdamWithAmsgrad ResourceApplyAddSign
    ResourceApplyCenteredRMSProp ResourceApplyFtrl ResourceApplyFtrlV2 ResourceApplyGradientDescent
    ResourceApplyKerasMomentum ResourceApplyMomentum ResourceApplyPowerSign
    ResourceApplyProximalAdagrad ResourceApplyProximalGradientDescent ResourceApplyRMSProp
    ResourceSparseApplyAdadelta ResourceSparseApplyAdagrad ResourceSparseApplyAdagradDA
    ResourceSparseApplyAdagradV2 ResourceSparseApplyCenteredRMSProp ResourceSparseApplyFtrl
    ResourceSparseApplyFtrlV2 ResourceSparseApplyKerasMomentum ResourceSparseApplyMomentum
    ResourceSparseApplyProximalAdagrad ResourceSparseApplyProximalGradientDescent
    ResourceSparseApplyRMSProp""": _optimizer,
    """ResourceConditionalAccumulator ResourceAccumulatorApplyGradient
    ResourceAccumulatorNumAccumulated ResourceAccumulatorSetGlobalStep
    ResourceAccumulatorTakeGradient""": _accumulator,
}
