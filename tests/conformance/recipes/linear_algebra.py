"""Matrix products, decompositions, solvers and Fourier transforms."""

import tensorflow as tf

from tests.conformance.vocabulary import const, dtype, opaque, pos, x

POSITIVE_DEFINITE = [[4, 1, 0], [1, 5, 2], [0, 2, 6]]
_LOWER = [[2, 0, 0], [1, 3, 0], [1, 1, 2]]


def _complex(like):
    return tf.complex64 if like.real_dtype == tf.float32 else tf.complex128


def _decomposed(results):
    """Vectors that were not asked for are left unset."""
    for vectors in results[1:]:
        if vectors.tensor.shape.rank == 0:
            opaque(vectors)


def _real_fft(op, lengths):
    op(x(2, 2, 4), lengths, Tcomplex=_complex(dtype("Treal")))


def _inverse_real_fft(op, lengths):
    op(const(x(2, 2, 3), _complex(dtype("Treal"))), lengths)


RECIPES = {
    "MatMul SparseMatMul": lambda op: op(x(3, 3), x(3, 3)),
    "BatchMatMul BatchMatMulV2 BatchMatMulV3": lambda op: op(x(2, 3, 3), x(2, 3, 3)),
    "Einsum": lambda op: [
        op([x(2, 3), x(3, 4)], equation="ij,jk->ki"),
        op([x(3, 3)], equation="ii->i"),
    ],
    """Cholesky LogMatrixDeterminant Lu MatrixDeterminant MatrixInverse MatrixLogarithm
    MatrixSquareRoot""": lambda op: op(POSITIVE_DEFINITE),
    "Qr": lambda op: op(x(2, 4, 3)),
    "Eig": lambda op: _decomposed(op(x(3, 3), Tout=_complex(dtype()))),
    "SelfAdjointEigV2": lambda op: _decomposed(op(POSITIVE_DEFINITE)),
    "Svd": lambda op: _decomposed(op(x(2, 4, 3))),
    "CholeskyGrad": lambda op: op(_LOWER, x(3, 3)),
    "MatrixSolve MatrixTriangularSolve": lambda op: op(POSITIVE_DEFINITE, x(3, 2)),
    "MatrixSolveLs": lambda op: op(x(4, 3), x(4, 2), 0.5),
    "BandedTriangularSolve": lambda op: op(pos(2, 4), x(4, 2)),
    "TridiagonalSolve": lambda op: op(pos(3, 4), x(4, 2)),
    "TridiagonalMatMul": lambda op: op(x(1, 4), x(1, 4), x(1, 4), x(4, 2)),
    "FFT FFT2D FFT3D IFFT IFFT2D IFFT3D": lambda op: op(x(2, 3, 4)),
    "RFFT": lambda op: _real_fft(op, [4]),
    "RFFT2D": lambda op: _real_fft(op, [2, 4]),
    "RFFT3D": lambda op: _real_fft(op, [2, 2, 4]),
    "IRFFT": lambda op: _inverse_real_fft(op, [4]),
    "IRFFT2D": lambda op: _inverse_real_fft(op, [2, 4]),
    "IRFFT3D": lambda op: _inverse_real_fft(op, [2, 2, 4]),
}
