import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Game, sidesAt } from "../../games/game";
import { gameOf } from "../../games/games";
import { firstGame, offeredIds } from "../../games/offered";
import { clockWords, SPEEDS } from "../../model/speeds";
import { post } from "../../platform/api/http";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { Choice, Form, Input } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { VariantFields } from "../new-table/VariantFields";
import { type Variant, withPreset } from "../new-table/variant";
import { ForMembers } from "../people/ForMembers";

const CLOCKS = [SPEEDS.slow, SPEEDS.day, SPEEDS.days].map(({ turn_seconds }) => turn_seconds);
const [DAY, USUAL_DAYS] = [86_400_000, 60];

/** As a date field writes it. */
const dateIn = (days: number): string =>
  new Date(Date.now() + days * DAY - new Date().getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);

const inTwoSides = ({ players, options }: Variant): Variant => ({
  players,
  options: "sides" in options ? { ...options, sides: 2 } : options,
});

/** A fixture is between two players, or two pairs. */
function forTwoSides(game: Game): Game {
  const { options } = inTwoSides(game.presets[0]);
  const players = game.players.filter(
    (count) => count <= 4 && count % 2 === 0 && new Set(sidesAt(game, count, options)).size === 2,
  );
  const fitting = game.presets.filter((preset) => players.includes(preset.players));
  const presets =
    fitting.length > 0 ? fitting : game.presets.map((preset) => ({ ...preset, players: 2 }));
  const houseRules = game.houseRules.filter(({ name }) => name !== "sides");
  return { ...game, players, houseRules, presets: presets as Game["presets"] };
}

function usualFor(whole: Game): Variant & { game: string } {
  const game = forTwoSides(whole);
  return { game: game.id, ...inTwoSides(withPreset(game, game.presets[0], game.presets[0])) };
}

function PlanForm(): JSX.Element {
  const [plan, setPlan] = useState(() => ({
    name: "",
    turn_seconds: SPEEDS.slow.turn_seconds,
    legs: 1,
    unplayed: "nothing" as "nothing" | "shared",
    first: dateIn(0),
    last: dateIn(USUAL_DAYS),
    ...usualFor(firstGame()),
  }));
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });
  const [mutation, game] = [useMutation(), forTwoSides(gameOf(plan))];
  async function create(): Promise<void> {
    const { first, last, ...rest } = plan;
    const season = {
      starts_at: Date.parse(`${first}T00:00`),
      ends_at: Date.parse(`${last}T23:59`),
    };
    go(`/leagues/${(await post("/api/web/leagues", { body: { ...rest, ...season } })).id}`);
  }
  return (
    <Form onSubmit={() => mutation.run(create)}>
      <div class="box">
        <Input
          name="name"
          label={t("league-field.name")}
          maxLength={32}
          value={plan.name}
          onChange={(name) => change({ name })}
        />
        {(["first", "last"] as const).map((day) => (
          <Input
            key={day}
            name={day}
            type="date"
            label={t(`league-field.${day}`)}
            value={plan[day]}
            onChange={(date) => change({ [day]: date })}
          />
        ))}
        <Choice
          name="legs"
          label={t("league-field.legs")}
          value={plan.legs}
          values={[1, 2]}
          show={(legs) => t(legs === 1 ? "league-field.once" : "league-field.twice")}
          onChange={(legs) => change({ legs })}
        />
        <Choice
          name="clock"
          label={t("clock")}
          about={t("league-field.clock")}
          value={plan.turn_seconds}
          values={CLOCKS}
          show={(turn_seconds) => clockWords({ turn_seconds })}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
        <Choice
          name="unplayed"
          label={t("unplayed")}
          value={plan.unplayed}
          values={["nothing", "shared"] as const}
          show={(rule) => t(`unplayed.${rule}`)}
          onChange={(unplayed) => change({ unplayed })}
        />
      </div>
      <div class="box">
        <Choice
          name="game"
          label={t("game")}
          value={plan.game}
          values={offeredIds()}
          show={(id) => t(`${id}-name`)}
          onChange={(game) => change(usualFor(gameOf({ game })))}
        />
        <VariantFields
          game={game}
          rules={game.houseRules}
          variant={plan}
          onChange={(variant) => change(inTwoSides(variant))}
        >
          <p class="about">
            {t(plan.players === 2 ? "league-field.singles" : "league-field.pairs")}
          </p>
        </VariantFields>
      </div>
      <div class="submit">
        <Trouble mutation={mutation} />
        {mutation.refusal === "bad_league" && (
          <p class="about">{t("rated-targets", game.ratedTargets)}</p>
        )}
        <button type="submit" class="button primary large" aria-busy={mutation.busy}>
          {t("new-league.create")}
        </button>
      </div>
    </Form>
  );
}

export function NewLeague(): JSX.Element {
  return (
    <Page title={t("new-league")} lead={t("new-league.about")}>
      <ForMembers why={t("new-league.members-only")}>
        <PlanForm />
      </ForMembers>
    </Page>
  );
}
