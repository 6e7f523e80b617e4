import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { type Game, sidesAt } from "../../games/game";
import { findGame } from "../../games/games";
import { firstGame, offeredIds } from "../../games/offered";
import { introduce, myName } from "../../platform/api/me";
import { openTable } from "../../platform/api/tables";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { Choice, Form, Select } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { Access } from "./Access";
import { NameField, occupantWords, seatWords } from "./seating";
import {
  KEPT,
  lastForm,
  occupantsOf,
  opened,
  rememberForm,
  type TableForm,
  variantOf,
  wishesOf,
  withVariant,
} from "./table-form";
import { VariantFields } from "./VariantFields";

interface Part {
  game: Game;
  form: TableForm;
  setForm(form: TableForm): void;
}

function Length({ game, form }: Part): JSX.Element | null {
  const target = Number(form.options.target);
  if (!game.length || !(target >= 1)) return null;
  const minutes = game.length.minutes(form.others.length + 1, target);
  const args =
    minutes < 100
      ? { unit: "minutes", count: minutes }
      : { unit: "hours", count: Math.round(minutes / 60) };
  return (
    <p class="hint" role="status">
      {t("expected-length", { target, ...args })}
    </p>
  );
}

function Seats({ game, form, setForm }: Part): JSX.Element {
  const sides = sidesAt(game, form.others.length + 1, form.options);
  const occupants = occupantsOf(game);
  const set = (at: number, occupant: string) =>
    setForm({
      ...form,
      others: form.others.map((each, other) => (other === at ? occupant : each)),
    });
  return (
    <>
      {form.others.map((occupant, at) => (
        <Select
          key={at}
          name={`seat-${at + 1}`}
          label={seatWords(sides, at + 1, 0)}
          value={occupant}
          values={sides[at + 1] === sides[0] ? [KEPT, ...occupants] : occupants}
          show={occupantWords}
          onChange={(each) => set(at, each)}
        />
      ))}
    </>
  );
}

export function NewTable(): JSX.Element {
  const { query } = useRoute();
  const [game, setGame] = useState(findGame(query.game) ?? firstGame());
  const formFor = (chosen: Game) =>
    "public" in query ? opened(lastForm(chosen)) : lastForm(chosen);
  const [form, setForm] = useState(() => formFor(game));
  const [name, setName] = useState<string | null>(null);
  const mutation = useMutation();
  const part = { game, form, setForm };
  const chooseGame = (id: string) => {
    const chosen = findGame(id) ?? game;
    setGame(chosen);
    setForm(formFor(chosen));
  };
  const create = async () => {
    await introduce(name ?? myName.value);
    const table = await openTable(wishesOf(game, form));
    rememberForm(game, form);
    go(`/t/${table}`);
  };
  return (
    <Page title={t("new-table")}>
      <Form onSubmit={() => mutation.run(create)}>
        <div class="box">
          <NameField name={name} onChange={setName} />
          <Choice
            name="game"
            label={t("game")}
            value={game.id}
            values={offeredIds()}
            show={(id) => t(`${id}-name`)}
            onChange={chooseGame}
          />
          <VariantFields
            game={game}
            rules={game.houseRules}
            variant={variantOf(form)}
            onChange={(variant) => setForm(withVariant(form, variant))}
          >
            <Length {...part} />
          </VariantFields>
        </div>
        <section class="box">
          <h2>{t("seats")}</h2>
          <Seats {...part} />
        </section>
        <Access {...part} />
        <div class="submit">
          <Trouble mutation={mutation} />
          {mutation.refusal === "not_ratable" && (
            <p class="about">{t("rated-targets", game.ratedTargets)}</p>
          )}
          <button type="submit" class="button primary large" aria-busy={mutation.busy}>
            {t(
              form.others.some((each) => !each.startsWith("bot:")) ? "create-table" : "start-match",
            )}
          </button>
        </div>
      </Form>
    </Page>
  );
}
