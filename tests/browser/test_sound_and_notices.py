import math

import pytest
from playwright.sync_api import expect

from tests.browser.player import PLAYABLE
from tests.browser.prepared import penki_deal, prepare
from tests.harness.club import wait_for
from tests.harness.programs import Program

# A meter between the page and its speakers, which keeps the energy of all that has passed.
METER = """
    window.energy = 0;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) {
            window.audio = to.context;
            if (!to.meter) {
                to.meter = to.context.createScriptProcessor(16384, 1, 1);
                to.meter.onaudioprocess = ({ inputBuffer }) => {
                    for (const sample of inputBuffer.getChannelData(0)) energy += sample ** 2;
                };
                connect.call(to.meter, to);
            }
            connect.call(this, to.meter);
        }
        return connect.call(this, to);
    };
    window.settled = async () => {
        const until = (window.audio?.currentTime ?? -9) + 1.6;
        while (window.audio?.currentTime < until) await new Promise(requestAnimationFrame);
        return energy;
    };
"""
HIDDEN = """
    window.buzzes = 0;
    Object.defineProperty(document, "hidden", { get: () => window.isHidden ?? false });
    navigator.vibrate = () => ++buzzes;
"""
# In the service worker. No test can click the desktop, and without a real click it may not focus.
WATCH_NOTIFICATIONS = """() => {
    const show = registration.showNotification.bind(registration);
    const shown = new Promise((resolve) => {
        registration.showNotification = (title, options) =>
            resolve(show(title, options).then(() => ({ title, ...options })));
    });
    self.shown = () => shown;
    self.click = (notification) => new Promise((resolve) => {
        WindowClient.prototype.focus = function () { resolve(["focused", this.url]); };
        clients.openWindow = (address) => resolve(["opened", address]);
        const click = { notification: { ...notification, close() {} }, waitUntil() {} };
        dispatchEvent(Object.assign(new Event("notificationclick"), click));
    });
}"""
GO_WITHOUT_LOADING = """(href) =>
    document.body.appendChild(Object.assign(document.createElement("a"), { href })).click()"""
SWITCHED_OFF = {"soundCard": False, "soundTrick": False, "soundTurn": False}


@pytest.mark.parametrize(
    ("settings", "is_heard"),
    [({}, True), ({"mute": True}, False), ({"volume": 0}, False), (SWITCHED_OFF, False)],
)
def test_play_is_heard_unless_it_is_silenced(seated, settings, is_heard):
    ona = seated(penki_deal(3), script=METER, settings=settings)
    ona.play("5S")
    ona[PLAYABLE].first.wait_for()
    assert (ona.page.evaluate("settled()") > 0.1) == is_heard


def test_each_sound_has_a_preview_and_the_volume_governs_them(player):
    ona = player()
    ona.page.add_init_script(METER)
    ona.visit("/settings")

    def energy_of(sound):
        before = ona.page.evaluate("energy")
        ona.press(f"[data-sound={sound}] button")
        ona.page.wait_for_function(f"() => energy > {before}")
        return ona.page.evaluate("settled()") - before

    sounds = ona["[data-sound]"].evaluate_all("all => all.map(one => one.dataset.sound)")
    energies = {sound: energy_of(sound) for sound in sounds}
    assert len(energies) == 9
    assert min(energies.values()) > 0.1
    ona["[name=volume]"].fill("20")
    ona.reload()
    assert math.sqrt(energy_of("soundTurn") / energies["soundTurn"]) < 0.3


@pytest.mark.parametrize("vibrate", [True, False])
def test_a_hidden_tab_calls_its_player_back(player, club, vibrate):
    me, other = Program(club), Program(club)
    table = prepare(club, penki_deal(2), [other, me])
    ona = player(settings={"vibrate": vibrate}, service_workers="allow")
    ona.context.grant_permissions(["notifications"])
    ona.page.add_init_script(HIDDEN)
    ona.become(me).visit("/settings")["[name=notify]"].check()
    ona.page.evaluate("navigator.serviceWorker.ready")
    ona.visit("/").page.evaluate(GO_WITHOUT_LOADING, f"/t/{table}")
    ona[".plate"].first.wait_for()
    ona.page.evaluate("window.isHidden = true")
    [worker] = ona.context.service_workers
    worker.evaluate(WATCH_NOTIFICATIONS)
    with other.connect(table) as socket:
        socket.take_turn()
    expect(ona.page).to_have_title("● Your turn · Penki Kirčiai · Kozyr")
    assert (ona.page.evaluate("buzzes") > 0) == vibrate
    notification = worker.evaluate("shown()")
    assert (notification["title"], notification["renotify"]) == ("Your turn", True)
    # The tab came to the table without loading, so the worker still knows it by its first address.
    assert worker.evaluate("click", notification) == ["focused", f"{club.url}/"]
    ona.page.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(ona.page).to_have_title("Penki Kirčiai · Kozyr")
    ona.page.close()
    opened = ["opened", f"{club.url}/t/{table}"]
    wait_for(lambda: worker.evaluate("click", notification) == opened, "the tab to be gone")
