// When a script or a style is lost, waits for the club and reloads the page: a browser does not
// ask again for a module that has failed. Not built, because the lost file may be the client.
(() => {
  const ASK_EVERY = 2000;
  const ANSWER_WITHIN = 10000;
  const FORGET_AFTER = 3600000;
  const RELOADS = "kozyr.reloads-in-vain";
  const LEAVING_TAKES = 20000;
  const root = document.documentElement;
  let leftAt = 0;

  const pause = (time) => new Promise((resume) => setTimeout(resume, time));

  async function clubAnswers() {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), ANSWER_WITHIN);
    const request = { method: "HEAD", cache: "no-store", signal: giveUp.signal };
    const reply = await fetch("/", request).catch(() => null);
    return Boolean(reply?.ok);
  }

  // A file may be lost for good though the club answers, and that must not spin the page.
  function pauseBeforeReload() {
    try {
      const last = JSON.parse(sessionStorage.getItem(RELOADS));
      const count = last && Date.now() - last.at < FORGET_AFTER ? last.count : 0;
      sessionStorage.setItem(RELOADS, JSON.stringify({ count: count + 1, at: Date.now() }));
      return pause(1000 * (3 ** Math.min(count, 6) - 1));
    } catch {
      return pause(30000);
    }
  }

  // A reload would lose what the person is writing.
  function isTyping() {
    const field = document.activeElement;
    return Boolean(field?.matches(":read-write") && field.value !== field.defaultValue);
  }

  // Going to another address drops the files on their way, and a reload would cancel the going.
  const isLeaving = () => Date.now() - leftAt < LEAVING_TAKES;

  async function recover() {
    if (root.hasAttribute("data-recovering")) return;
    root.setAttribute("data-recovering", "");
    window.dispatchEvent(new Event("kozyr:recovering"));
    if (await clubAnswers()) await pauseBeforeReload();
    // Spread out, so that a restarted club is not met by every page at once.
    while (!(await clubAnswers()) || isTyping() || isLeaving())
      await pause(ASK_EVERY * (0.5 + Math.random()));
    location.reload();
  }

  function noticeLostFile({ target }) {
    if (target.matches?.("script[type=module], link[rel=stylesheet]")) recover();
  }

  window.addEventListener("beforeunload", () => {
    leftAt = Date.now();
  });
  window.addEventListener("error", noticeLostFile, true);
  window.addEventListener("vite:preloadError", recover); // Any import() that fails.
  if (document.currentScript.hasAttribute("data-start")) recover();
})();
