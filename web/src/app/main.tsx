import { effect } from "@preact/signals";
import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import "../ui/styles/base.css";
import { followNews } from "../features/news/news";
import { watchPrivateLink } from "../features/people/moving/watch";
import { greet, myId } from "../platform/api/me";
import { followTitle } from "../platform/attention";
import { followLanguage, language } from "../platform/language";
import { keptRelease, registerWorker } from "../platform/offline-copy";
import { followAccount } from "../platform/settings/account";
import { CLOTHS, motion, TRAVEL_MS, theme } from "../platform/settings/device";
import { followOtherTabs, settings } from "../platform/settings/settings";
import { wakeSoundOnTouch } from "../platform/sounds";
import { recall } from "../platform/storage";
import { followDeck } from "../ui/cards/art";
import { App } from "./App";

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
  greet().then(renewCopy, () => setTimeout(greetUntilAnswered, GREET_AGAIN));
}

function renewCopy(): void {
  if (keptRelease.peek())
    import("../features/offline/keeping").then(({ renew }) => renew()).catch(() => {});
}

function followPush(): void {
  effect(() => {
    const isDue = myId.value && language.value && recall("push");
    if (isDue) import("../features/push/subscription").then(({ renew }) => renew()).catch(() => {});
  });
}

function openClub(into: HTMLElement): void {
  followLanguage();
  followLook();
  followDeck();
  followTitle();
  followOtherTabs();
  followAccount();
  followNews();
  followPush();
  watchPrivateLink();
  wakeSoundOnTouch();
  greetUntilAnswered();
  registerWorker()?.catch(() => {});
  render(
    <LocationProvider>
      <App />
    </LocationProvider>,
    into,
  );
}

const club = document.getElementById("club");
if (club && document.getElementById("old-browser")?.hidden) openClub(club);
