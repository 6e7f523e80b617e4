/** The shortest way to a public address. docs/hosting.md opens with the same steps. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hello } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Input } from "../../ui/fields";
import { Page } from "../frame/Page";
import "./host.css";

export function Online(): JSX.Element {
  const [typed, setTyped] = useState("");
  const port = location.port || "8000";
  // Only a name goes into the command, whatever was pasted round it.
  const name = /[a-z\d-]+(\.[a-z\d-]+)+/i.exec(typed)?.[0].toLowerCase() ?? "….ts.net";
  const flags = `--public-url https://${name} --trusted-proxies 127.0.0.1`;
  return (
    <Page title={t("go-online")} lead={t("go-online.about")}>
      {hello.value?.reach === "anywhere" && (
        <p class="hint">{t("go-online.already", { url: hello.value.club_url })}</p>
      )}
      <ol class="box steps">
        <li>
          <p>{t("go-online.install")}</p>
          <a class="button" href="https://tailscale.com/download" target="_blank" rel="noreferrer">
            tailscale.com/download
          </a>
        </li>
        <li>
          <p>{t("go-online.funnel")}</p>
          <code>tailscale funnel --bg {port}</code>
        </li>
        <li>
          <Input
            name="address"
            label={t("go-online.address")}
            inputMode="url"
            autoComplete="off"
            value={typed}
            onChange={setTyped}
          />
        </li>
        <li>
          <p>{t("go-online.restart")}</p>
          <code data-command>./run {port === "8000" ? flags : `--port ${port} ${flags}`}</code>
        </li>
      </ol>
      <p>{t("go-online.closed")}</p>
    </Page>
  );
}
