import pytest
import yaml

from grandpal_dialog import CONFIG


@pytest.mark.parametrize(
    "path", sorted(CONFIG.rglob("*.yaml")), ids=lambda path: str(path.relative_to(CONFIG))
)
def test_shipped_files_read_the_same_without_libyaml(path):
    content = yaml.load(path.read_bytes(), yaml.SafeLoader)
    assert content
    if yaml.__with_libyaml__:
        assert content == yaml.load(path.read_bytes(), yaml.CSafeLoader)
