"""Starting the system's Firefox and WebKit. Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from scripts.programs import FIREFOX, GECKODRIVER, OPENGL, WEBKIT, XVFB
from tests.harness.club import free_port
from tests.harness.needs import need

# Selenium is given each driver's path, so it has no cause to start its downloader. If it did,
# these would keep that off the network.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

FIREFOX_PREFERENCES = {
    "webgl.force-enabled": True,  # WebGL without a graphics card.
    # With no proxy and no names to look up, no background service has anywhere to go.
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    # Spare processes and the new tab's page cost more than our pages do.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "fission.autostart": False,
}


@contextmanager
def _display():
    """Xvfb picks a free display, and names it once it is ready."""
    command = [need(XVFB), "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    # Without -noreset it would turn a browser away whenever its last client had just left.
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield f":{number}"
        finally:
            server.terminate()


def _environment(display, home):
    """Nothing of a contributor's own desktop, profile or proxy."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "NO_AT_BRIDGE": "1",
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # Lets geckodriver turn off Firefox's remote settings.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


def _firefox(**service):
    options = webdriver.FirefoxOptions()
    options.binary_location = need(FIREFOX)
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    geckodriver = webdriver.FirefoxService(need(GECKODRIVER), **service)
    # Selenium's own choice of this port can be taken before Firefox has started.
    geckodriver.service_args = ["--websocket-port", "0"]
    return webdriver.Firefox(options, geckodriver)


def _webkit(**service):
    """The driver starts the MiniBrowser that it was built with."""
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, WebKitService(need(WEBKIT), **service))


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def launch(engine, home):
    need(OPENGL)
    with _display() as display, (home / "driver.log").open("w") as log:
        environment = _environment(display, home)
        with ENGINES[engine](port=free_port(), env=environment, log_output=log) as driver:
            yield driver
