from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # Otherwise each new context renders an address bar, which costs more than our page does.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "SpareRendererForSitePerProcess,Translate,HttpsUpgrades,PaintHolding,OptimizationHints",
    "--no-proxy-server",
    "--disable-gpu-compositing",  # Imitating a graphics card costs more than doing without.
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card.
    "--autoplay-policy=no-user-gesture-required",
    # A name that is not "localhost", so that the browser treats it as it does a home network's.
    "--host-resolver-rules=MAP club.local 127.0.0.1",
)


@contextmanager
def chromium(path):
    expect.set_options(timeout=45_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()
