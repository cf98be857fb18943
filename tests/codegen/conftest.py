import pytest
from command import Generator


@pytest.fixture
def generator(tmp_path):
    return Generator(tmp_path)
