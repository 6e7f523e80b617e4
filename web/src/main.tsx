import { effect } from "@preact/signals";
import { render } from "preact";
import "./styles/base.css";
import { App } from "./App";
import { greet } from "./api/me";
import { followDeck } from "./cards/art";
import { followLanguage } from "./language/language";
import { Door } from "./people/Door";
import { watchPrivateLink } from "./people/moving/watch";
import { followNews } from "./people/news";
import { startRouter } from "./router";
import { followAccount } from "./settings/account";
import { CLOTHS, motion, TRAVEL_MS, theme } from "./settings/device";
import { followOtherTabs, settings } from "./settings/settings";
import { followTitle } from "./sound/attention";
import { wakeSoundOnTouch } from "./sound/sounds";
import { Reminders } from "./tournaments/Reminders";
import { Recovering } from "./widgets/Recovering";

function followLook(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme.value;
    root.dataset.motion = motion.value ? "on" : "off";
    root.style.setProperty("--cloth", CLOTHS[settings.value.cloth]);
    root.style.setProperty("--travel", `${TRAVEL_MS * motion.value}ms`);
  });
}

const GREET_AGAIN = 3_000;

/** Until then the page does not know who is at it. Each page that needs the club says so itself. */
function greetUntilAnswered(): void {
  greet().catch(() => setTimeout(greetUntilAnswered, GREET_AGAIN));
}

function openClub(into: HTMLElement): void {
  followLanguage();
  followLook();
  followDeck();
  followTitle();
  followOtherTabs();
  followAccount();
  followNews();
  watchPrivateLink();
  wakeSoundOnTouch();
  startRouter();
  greetUntilAnswered();
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  render(
    <Door>
      <App />
      <Reminders />
      <Recovering />
    </Door>,
    into,
  );
}

const club = document.getElementById("club");
if (club && document.getElementById("old-browser")?.hidden) openClub(club);
