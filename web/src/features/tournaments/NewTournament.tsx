import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { findGame } from "../../games/games";
import { firstGame, offeredIds } from "../../games/offered";
import { clockWords, SPEEDS } from "../../model/speeds";
import { post } from "../../platform/api/http";
import type { Options, Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { ownZone } from "../../platform/time-zone";
import { Choice, Form, Input, Select, Switch } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { VariantFields } from "../new-table/VariantFields";
import { ForMembers } from "../people/ForMembers";
import { FORMATS, rulesThatApply } from "./rules";

type Plan = Omit<Schemas["NewTournament"], "starts_at" | "options"> & { options: Options };

const OPEN_TO = ["people", "bots", "both"] as const;
const REPEATS = ["never", "daily", "weekly"] as const;
const CLOCKS = [SPEEDS.slow, SPEEDS.normal, SPEEDS.fast].map(({ turn_seconds }) => turn_seconds);
const SIZES = [4, 8, 16, 32, 64, 128, 256, 1000];
const HOUR = 3_600_000;

const upTo = (most: number): number[] => Array.from({ length: most }, (_, at) => at + 1);

const usualFor = ({ id, presets: [{ players, options }] }: Game) => ({
  game: id,
  players,
  options,
  deals: 4,
});

/** The next whole hour, as a date field writes it. */
function nextHour(): string {
  const local = Date.now() - new Date().getTimezoneOffset() * 60_000;
  return new Date(Math.ceil(local / HOUR) * HOUR).toISOString().slice(0, 16);
}

interface Part {
  plan: Plan;
  game: Game;
  change(changes: Partial<Plan>): void;
}

function Shape({ plan, game, change }: Part): JSX.Element {
  const number = (name: "rounds" | "deals" | "size", values: number[]) => (
    <Select
      name={name}
      label={t(`tournament-field.${name}`)}
      value={String(plan[name])}
      values={values.map(String)}
      show={String}
      onChange={(value) => change({ [name]: Number(value) })}
    />
  );
  return (
    <div class="box">
      <Choice
        name="game"
        label={t("game")}
        value={plan.game}
        values={offeredIds()}
        show={(id) => t(`${id}-name`)}
        onChange={(id) => change(usualFor(findGame(id) ?? game))}
      />
      <Choice
        name="format"
        label={t("format")}
        about={t(`format-about.${plan.format}`)}
        value={plan.format}
        values={FORMATS}
        show={(format) => t(`format.${format}`)}
        onChange={(format) => change({ format })}
      />
      {plan.format !== "knockout" && number("rounds", upTo(9))}
      {plan.format !== "knockout" && number("deals", upTo(game.longestRound))}
      {number("size", SIZES)}
      <Choice
        name="clock"
        label={t("clock")}
        value={plan.turn_seconds}
        values={CLOCKS}
        show={(seconds) => clockWords({ turn_seconds: seconds })}
        onChange={(seconds) => change({ turn_seconds: seconds })}
      />
      <Choice
        name="open-to"
        label={t("open-to")}
        value={plan.open_to ?? "people"}
        values={OPEN_TO}
        show={(each) => t(`open-to.${each}`)}
        onChange={(open_to) => change({ open_to })}
      />
    </div>
  );
}

function PlanForm(): JSX.Element {
  const [plan, setPlan] = useState<Plan>({
    name: "",
    format: "swiss",
    rounds: 3,
    turn_seconds: 20,
    size: 64,
    public: true,
    repeats: "never",
    open_to: "people",
    ...usualFor(firstGame()),
  });
  const [start, setStart] = useState(nextHour);
  const mutation = useMutation();
  const game = findGame(plan.game) ?? firstGame();
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  async function create(): Promise<void> {
    const when = {
      starts_at: new Date(start).getTime(),
      time_zone: ownZone(),
    };
    const { id } = await post("/api/web/tournaments", {
      body: {
        ...plan,
        ...when,
        name: plan.name.trim(),
      },
    });
    go(`/e/${id}`);
  }
  return (
    <Form onSubmit={() => mutation.run(create)}>
      <div class="box">
        <Input
          name="name"
          label={t("tournament-field.name")}
          required={false}
          maxLength={32}
          value={plan.name}
          onChange={(name) => change({ name })}
        />
        <Input
          name="start"
          type="datetime-local"
          label={t("tournament-field.start")}
          value={start}
          onChange={setStart}
        />
        <Choice
          name="repeats"
          label={t("repeats")}
          value={plan.repeats ?? "never"}
          values={REPEATS}
          show={(each) => t(`repeats.${each}`)}
          onChange={(repeats) => change({ repeats })}
        />
        <Switch
          name="public"
          label={t("is-public")}
          about={t("tournament-field.public")}
          value={plan.public}
          onChange={(on) => change({ public: on })}
        />
      </div>
      <Shape plan={plan} game={game} change={change} />
      <section class="box">
        <h2>{t("panel-house-rules")}</h2>
        <VariantFields
          game={game}
          rules={rulesThatApply(game, plan.format)}
          variant={{ players: plan.players, options: plan.options }}
          onChange={change}
        />
      </section>
      <div class="submit">
        <Trouble mutation={mutation} />
        <button type="submit" class="button primary large" aria-busy={mutation.busy}>
          {t("create-tournament")}
        </button>
      </div>
    </Form>
  );
}

export function NewTournament(): JSX.Element {
  return (
    <Page title={t("new-tournament")}>
      <ForMembers why={t("members-hold-tournaments")}>
        <PlanForm />
      </ForMembers>
    </Page>
  );
}
