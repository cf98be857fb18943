import pytest

from ruleset import Ruleset


@pytest.fixture(scope="session")
def ruleset(tmp_path_factory):
    return Ruleset(tmp_path_factory.mktemp("ruleset"))
