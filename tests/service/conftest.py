import pytest

from tests.service.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A service with the default settings, which tests share."""
    with Server(tmp_path_factory.mktemp("service")) as running:
        yield running
