"""SavedModels from TensorFlow's own tests read alike in Python, C++ and Swift."""

import os
from pathlib import Path

import pytest

from tests.graph.differential import oracle


@pytest.mark.parametrize(
    "name", ["VarsAndArithmeticObjectGraph", "bert1", "half_plus_two", "half_plus_two_pbtxt"]
)
def test_model(name):
    path = Path(os.environ["TFOPS_SHARED_DIR"], "data/models", name)
    assert "Const" in oracle.assert_saved_model_reads_alike(path)
