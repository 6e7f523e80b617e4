import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clubName, hello, me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Missing, Page } from "../frame/Page";
import { LinkToShare } from "../match/Invitation";
import { Activity } from "./Activity";
import { Announcing } from "./Announcing";
import { Backup } from "./Backup";
import { Claim, hostCode } from "./Claim";
import { ClubCalendar } from "./ClubCalendar";
import { ClubSettings } from "./ClubSettings";
import type { Hosting } from "./host";
import { Members } from "./Members";
import "./host.css";

function Part({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="box folded host-part" data-part={name}>
      <summary class="fold">{t(`host-part.${name}`)}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function Inviting({ page }: Hosting): JSX.Element {
  // A page keeps the picture that it has for an address, so a new code needs a new one.
  const qr = useMemo(() => `/api/web/host/invitation.svg?at=${Date.now()}`, [page.invitation]);
  return (
    <section class="box" data-part="invitation">
      <h2>{t("host-invitation")}</h2>
      {page.settings.entry_code && (
        <p>{t("host-invitation.closed", { code: page.settings.entry_code })}</p>
      )}
      <LinkToShare key={page.invitation} path={page.invitation} text={clubName.value} qr={qr} />
      {hello.value?.reach === "local_network" && (
        <a class="button" href="/online">
          {t("reach-this-computer.far")}
        </a>
      )}
    </section>
  );
}

function Parts(hosting: Hosting): JSX.Element {
  const isOwner = hosting.page.is_owner;
  return (
    <div class="columns">
      <div class="stack">
        <Inviting {...hosting} />
        <Part name="announcements">
          <Announcing {...hosting} />
        </Part>
        <Part name="members">
          <Members {...hosting} />
        </Part>
      </div>
      <div class="stack">
        {isOwner && (
          <>
            <Part name="settings">
              <ClubSettings {...hosting} />
            </Part>
            <Part name="calendar">
              <ClubCalendar {...hosting} />
            </Part>
            <Part name="backup">
              <Backup {...hosting} />
            </Part>
          </>
        )}
        <Activity {...hosting} />
      </div>
    </div>
  );
}

function Overview(): JSX.Element | null {
  const {
    reply: page,
    refusal,
    reload,
  } = useQuery("/api/web/host", { every: 30_000, cue: me.value?.moderator });
  if (refusal && !me.value?.moderator) return <Missing code="not_moderator" />;
  if (!page) return refusal ? <Missing code={refusal} /> : null;
  if (page.is_owner && !page.is_set_up)
    return (
      <Page key="first" title={t("first-run")} lead={t("first-run.about")}>
        <section class="box">
          <ClubSettings page={page} reload={reload} />
        </section>
      </Page>
    );
  return (
    <Page
      title={t("host-page")}
      lead={page.is_owner ? undefined : t("host-page.as-moderator")}
      wide
    >
      <Trouble mutation={{ refusal }} />
      <Parts page={page} reload={reload} />
    </Page>
  );
}

export function HostPage(): JSX.Element {
  const [code, setCode] = useState(hostCode);
  return code ? <Claim code={code} onOver={() => setCode(null)} /> : <Overview />;
}
