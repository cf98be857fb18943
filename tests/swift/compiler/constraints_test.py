"""Programs that must not compile, and what the compiler says of them."""

import re

from swiftc import swiftc

REFUSED = {
    "Raw.fFT(Tensor<Float>(1))": "requires that 'Float' conform to 'ComplexScalar'",
    "Raw.sqrt(Tensor<Int32>(1))": "'Int32' conform to 'FloatingPointOrComplexScalar'",
    "Raw.invert(Tensor<Double>(1))": "'Double' conform to 'IntegerScalar'",
    'Raw.relu(features: StringTensor("a"))': "requires that 'String' conform to",
    "Raw.cholesky(Tensor<BFloat16>(1))": "requires that 'BFloat16' conform to",
    "Raw.reshape(floats, shape: Tensor<Int8>(1))": "'Int8' conform to 'Int32OrInt64Scalar'",
    "Raw.addV2(floats, Tensor<Double>(1))": "'Tensor<Double>'",
    "Raw.sqrt(numeric)": "requires that 'T' conform to",
    "Raw.maxPool(floats, ksize: [], strides: [], padding: .full)": "has no member 'full'",
}
ACCEPTED = ["Raw.fFT(Tensor(Complex64(1, 0)))", "Raw.square(numeric)", "Raw.cholesky(floats)"]


def test_a_dtype_that_an_op_does_not_allow_is_a_readable_error(tmp_path):
    head = "import TensorFlow\n"
    head += "func f<T: TensorFlowNumeric>(numeric: Tensor<T>, floats: Tensor<Float>) throws {\n"
    source = tmp_path / "Calls.swift"
    source.write_text(head + "".join(f"  _ = try {call}\n" for call in [*REFUSED, *ACCEPTED]) + "}")
    output = swiftc("-typecheck", "-Iops_swift.swiftc", source)
    errors = dict(re.findall(r"Calls.swift:(\d+):\d+: error: (.*)", output))
    assert len(errors) == len(REFUSED), output
    for line, cause in enumerate(REFUSED.values(), start=3):
        assert cause in errors[str(line)]
