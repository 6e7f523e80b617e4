import pytest

from tests.engines.drivers import ENGINES, launch
from tests.engines.window import Window

# 3D is drawn in software here, so the window is small. Neither browser's goes much narrower.
WINDOW = (500, 800)


@pytest.fixture(scope="module", params=ENGINES)
def driver(request, tmp_path_factory):
    with launch(request.param, tmp_path_factory.mktemp(request.param)) as launched:
        launched.set_window_size(*WINDOW)
        yield launched


@pytest.fixture
def window(driver, club):
    yield Window(driver, club)
    driver.get("about:blank")
