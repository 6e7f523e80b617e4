/** A league before its draw: who is invited, and who has accepted. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import { me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import { Input } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Sure } from "../tournaments/Entry";
import { type InLeague, teamName } from "./league";

function Invite({ page, reload }: InLeague): JSX.Element {
  const own = page.teams.length === 0 ? me.value?.name : "";
  const [names, setNames] = useState([own ?? "", ""].slice(0, page.team_size));
  async function invite(): Promise<void> {
    await post("/api/web/leagues/{id}/invite", { path: { id: page.id }, body: { names } });
    setNames(names.map(() => ""));
    await reload();
  }
  return (
    <ActionForm
      button={t(page.team_size === 1 ? "league-invite" : "league-invite.pair")}
      run={invite}
    >
      {names.map((name, place) => (
        <Input
          key={place}
          name={`player-${place + 1}`}
          label={t(place ? "league-invite.partner" : "league-invite.player")}
          about={place ? undefined : t("league-invite.about")}
          autoComplete="off"
          maxLength={32}
          value={name}
          onChange={(typed) => setNames(names.map((each, at) => (at === place ? typed : each)))}
        />
      ))}
    </ActionForm>
  );
}

function Draw({ page, reload }: InLeague): JSX.Element {
  const mutation = useMutation();
  const ready = page.teams.filter(({ is_in }) => is_in).length;
  const draw = () => post("/api/web/leagues/{id}/draw", { path: { id: page.id } }).then(reload);
  if (ready < 2) return <p class="hint">{t("refused-too_few_teams")}</p>;
  return (
    <>
      <Sure
        words={t("league-draw")}
        warning={t(ready < page.teams.length ? "league-draw.leaves-out" : "league-draw.final")}
        act={() => mutation.run(draw)}
      />
      <Trouble mutation={mutation} />
    </>
  );
}

export function Teams(league: InLeague): JSX.Element {
  const { page, reload } = league;
  const remove = (team: number) => () =>
    post("/api/web/leagues/{id}/remove", { path: { id: page.id }, body: { team } }).then(reload);
  return (
    <section class="box" data-teams>
      <h2>{t("players")}</h2>
      <ul class="list">
        {page.teams.map(({ team, players, is_in }) => (
          <li key={team}>
            <span class="grow">
              <b>
                <bdi>{teamName(page, team)}</bdi>
              </b>
              <span class="about">
                {is_in
                  ? t("league-team.in")
                  : t("league-team.awaited", {
                      names: players
                        .filter((one) => !one.has_accepted)
                        .map(({ name }) => name)
                        .join(", "),
                    })}
              </span>
            </span>
            {page.is_organiser && <Buttons actions={{ [t("remove-player")]: remove(team) }} />}
          </li>
        ))}
      </ul>
      {page.is_organiser && <Invite {...league} />}
      {page.is_organiser && <Draw {...league} />}
    </section>
  );
}
