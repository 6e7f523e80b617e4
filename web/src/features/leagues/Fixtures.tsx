/** A league's fixtures: playing one, and entering or confirming a result with real cards. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { coverOf } from "../../games/games";
import { post } from "../../platform/api/http";
import { joinOpened } from "../../platform/api/tables";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import { Dialog } from "../../ui/Dialog";
import { Input } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { deadlineOf, type Fixture, type InLeague, teamName } from "./league";

interface Props extends InLeague {
  fixture: Fixture;
}

const pathOf = ({ page, fixture }: Props) => ({ id: page.id, number: fixture.number });

function RealResult(props: Props & { onDone(): void }): JSX.Element {
  const { page, fixture, reload, onDone } = props;
  const [typed, setTyped] = useState({ home: "", away: "" });
  async function enter(): Promise<void> {
    const body = { home: Number(typed.home), away: Number(typed.away) };
    await post("/api/web/leagues/{id}/fixtures/{number}/result", { path: pathOf(props), body });
    await reload();
    onDone();
  }
  return (
    <ActionForm button={t("real-result.send")} primary run={enter}>
      <p>{t(coverOf(page).scoresPenalties ? "real-result.penalties" : "real-result.points")}</p>
      {(["home", "away"] as const).map((side) => (
        <Input
          key={side}
          name={side}
          type="number"
          inputMode="numeric"
          min={0}
          max={9999}
          label={teamName(page, fixture[side])}
          value={typed[side]}
          onChange={(score) => setTyped({ ...typed, [side]: score })}
        />
      ))}
    </ActionForm>
  );
}

function Claimed(props: Props): JSX.Element | null {
  const { page, fixture, reload } = props;
  if (!fixture.claim) return null;
  const { scores, by_team, is_disputed } = fixture.claim;
  const [home = 0, away = 0] = scores;
  const winner =
    home > away !== Boolean(coverOf(page).scoresPenalties) ? fixture.home : fixture.away;
  const answer = (agrees: boolean) => () =>
    post("/api/web/leagues/{id}/fixtures/{number}/answer", {
      path: pathOf(props),
      body: { home, away, agrees },
    }).finally(reload);
  const dispute = is_disputed ? {} : { [t("real-result.dispute")]: answer(false) };
  return (
    <div class="hint stack full" data-claim>
      <p>
        {t("real-result.entered", {
          by: teamName(page, by_team),
          score: scores.join(":"),
          winner: teamName(page, winner),
        })}{" "}
        {t(is_disputed ? "real-result.disputed" : "real-result.unconfirmed")}
      </p>
      {fixture.may_confirm && (
        <Buttons actions={{ [t("real-result.confirm")]: answer(true), ...dispute }} />
      )}
    </div>
  );
}

function Playing(props: Props): JSX.Element {
  const { fixture } = props;
  const [mutation, [isEntering, setEntering]] = [useMutation(), useState(false)];
  const mustAnswer = fixture.may_confirm && !fixture.claim?.is_disputed;
  async function play(): Promise<void> {
    const table = await post("/api/web/leagues/{id}/fixtures/{number}/table", {
      path: pathOf(props),
    });
    go(`/t/${await joinOpened(table)}`);
  }
  return (
    <div class="stack full">
      {!mustAnswer && (
        <div class="row stretched">
          <button
            type="button"
            class="button primary"
            data-play-fixture
            aria-busy={mutation.busy}
            onClick={() => mutation.run(play)}
          >
            {t("fixture.play")}
          </button>
          <button type="button" class="button" onClick={() => setEntering(true)}>
            {t("real-result")}
          </button>
        </div>
      )}
      <Trouble mutation={mutation} />
      {isEntering && (
        <Dialog title={t("real-result")} onClose={() => setEntering(false)}>
          <RealResult {...props} onDone={() => setEntering(false)} />
        </Dialog>
      )}
    </div>
  );
}

function standing({ page, fixture }: Props): string {
  const { how, winner, scores, is_playing, deadline } = fixture;
  if (!how)
    return is_playing
      ? t("tournament-status.running")
      : t("fixture.due", { when: deadlineOf(deadline) });
  if (winner === null) return t("fixture.unplayed");
  const parts = [
    t("fixture.won", { winner: teamName(page, winner) }),
    scores?.join(":"),
    how !== "cards" && t(`fixture.${how}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

function Row(props: Props): JSX.Element {
  const { page, fixture } = props;
  return (
    <li data-fixture={fixture.number}>
      <span class="grow">
        <b>
          <bdi>{teamName(page, fixture.home)}</bdi> – <bdi>{teamName(page, fixture.away)}</bdi>
        </b>
        <span class="about">{standing(props)}</span>
      </span>
      {fixture.table && (
        <a
          class={fixture.is_playing ? "button primary" : "button"}
          href={`/${fixture.is_playing ? "t" : "r"}/${fixture.table}`}
        >
          {t(fixture.is_playing ? "go-to-table" : "open-match")}
        </a>
      )}
      <Claimed {...props} />
      {fixture.may_play && <Playing {...props} />}
    </li>
  );
}

export function Fixtures({ fixtures, ...league }: InLeague & { fixtures: Fixture[] }): JSX.Element {
  return (
    <ul class="list">
      {fixtures.map((fixture) => (
        <Row key={fixture.number} {...league} fixture={fixture} />
      ))}
    </ul>
  );
}
