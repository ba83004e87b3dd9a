import pytest


@pytest.fixture
def link_to_itself():
    def link_to_itself(path):
        try:
            path.symlink_to(path.name)
        except OSError as error:  # Windows asks for a privilege.
            pytest.skip(f"No link can be made here: {error}")

    return link_to_itself
