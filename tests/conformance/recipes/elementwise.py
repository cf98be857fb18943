"""Arithmetic, comparisons and special functions."""

import tensorflow as tf

from tests.conformance.kernels import VALUE_DTYPES
from tests.conformance.vocabulary import const, dtype, edges, may_fail, pos, raw, wide, x


def _unary(op):
    op(x(2, 3))
    op(edges())


def _binary(op):
    op(x(2, 3), pos(3))
    op(x(0, 2), x())
    op(edges(), edges() if dtype().is_floating or dtype().is_complex else pos())


def _gradient(op):
    op(pos(2, 3), x(2, 3))
    op(edges(), edges())


def _cast(op):
    source = const(pos(5))
    for target in VALUE_DTYPES:
        with may_fail():
            result = op(source, DstT=target)
            raw.Cast(result, DstT=tf.float32)
    op(edges(), DstT=tf.float64)


def _bitcast(op):
    op(op(x(2, 3), type=tf.uint8), type=dtype())


RECIPES = {
    "ComplexAbs": lambda op: _unary(lambda source: op(source, Tout=dtype().real_dtype)),
    """Abs Acos Acosh Angle Asin Asinh Atan Atanh BesselI0 BesselI0e BesselI1 BesselI1e BesselJ0
    BesselJ1 BesselK0 BesselK0e BesselK1 BesselK1e BesselY0 BesselY1 Ceil Conj Cos Cosh
    Dawsn Digamma Elu Erf Erfc Erfinv Exp Expint Expm1 Floor FresnelCos FresnelSin Imag Inv Invert
    IsFinite IsInf IsNan Lgamma Log Log1p LogicalNot Ndtri Neg PopulationCount Real Reciprocal Relu
    Relu6 Rint Round Rsqrt Selu Sigmoid Sign Sin Sinh Softplus Softsign Spence Sqrt Square Tan
    Tanh""": _unary,
    """Add AddV2 Atan2 BitwiseAnd BitwiseOr BitwiseXor Div DivNoNan Equal FloorDiv FloorMod Greater
    GreaterEqual LeftShift Less LessEqual LogicalAnd LogicalOr Maximum Minimum Mod Mul MulNoNan
    NextAfter NotEqual Pow RealDiv RightShift SquaredDifference Sub TruncateDiv TruncateMod Xdivy
    Xlog1py Xlogy Complex""": _binary,
    """EluGrad InvGrad ReciprocalGrad Relu6Grad ReluGrad RsqrtGrad SeluGrad SigmoidGrad SoftplusGrad
    SoftsignGrad SqrtGrad TanhGrad""": _gradient,
    "Igamma IgammaGradA Igammac RandomGammaGrad": lambda op: op(pos(2, 3), pos(2, 3)),
    "Polygamma Zeta": lambda op: op([2, 3, 4], pos(3)),
    "Betainc": lambda op: op(pos(4), pos(4), pos(4)),
    "LeakyRelu": lambda op: [op(edges()), op(x(6), alpha=0.1234567)],
    "LeakyReluGrad": lambda op: [op(x(6), x(6)), op(x(6), x(6), alpha=0.3)],
    "ApproximateEqual": lambda op: [op([1, 1], [1.000001, 1.1]), op(x(9), x(9), tolerance=1.0)],
    "AddN": lambda op: [op([x(2, 3)]), op([x(4)] * 11)],
    "ClipByValue": lambda op: op(x(2, 3), 0, 1),
    "Select": lambda op: op(x(2, 3), x(2, 3), x(2, 3)),
    "SelectV2": lambda op: op(x(2, 1), x(2, 3), x()),
    "Bucketize": lambda op: op(x(8), boundaries=[-1.0, 0.1, 1.5]),
    "Cross": lambda op: op(x(2, 3), x(2, 3)),
    "Cast": _cast,
    "Bitcast": _bitcast,
    "AsString": lambda op: [
        op(wide(4)),
        op(x(3), width=9, fill="0"),
        op(x(3), precision=2) if dtype().is_floating else None,
    ],
}
