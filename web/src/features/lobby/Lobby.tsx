import { Plus, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { optionOf } from "../../games/house-rules";
import { offered } from "../../games/offered";
import { clockWords } from "../../model/speeds";
import { t } from "../../platform/language";
import { recallFields, remember } from "../../platform/storage";
import { ruleTag } from "../../table/panels/HouseRules";
import { Select } from "../../ui/fields";
import { Trouble } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { type Chosen, filtersFor, inUse, type Line, passing } from "./filters";
import { useLobbyLines } from "./lines";
import "./lobby.css";

function unusualRules(line: Line): string[] {
  const game = gameOf(line);
  return game.houseRules.flatMap((rule) => {
    const value = optionOf(game, line.options, rule.name);
    const usual = rule.name === "sides" ? line.seats.length : rule.usual;
    const isUsual = "values" in rule && usual === value;
    return isUsual ? [] : ruleTag(game, rule.name, line.options);
  });
}

function TableRow({ line }: { line: Line }): JSX.Element {
  const { id, game, seats, started, rated, ratings, spectators } = line;
  const people = seats.filter(({ kind }) => kind === "person");
  const bots = seats.filter(({ kind }) => kind === "bot");
  const free = started
    ? bots.filter(({ booked }) => !booked)
    : seats.filter(({ kind }) => kind === "open");
  const company = [
    ...people.map(({ name, rating }) => (rating ? `${name} (${rating})` : name)),
    bots.length ? t("bots-count", { count: bots.length }) : "",
  ];
  const tags = [
    t(rated ? "rated" : "casual"),
    clockWords(line),
    ratings ? t("rating-range", { lowest: String(ratings[0]), highest: String(ratings[1]) }) : "",
    ...unusualRules(line),
  ];
  return (
    <li data-table={id}>
      <div class="grow">
        <b>
          {t(`${game}-name`)} ·{" "}
          {t("seats-taken", { taken: people.length + bots.length, seats: seats.length })}
        </b>
        <p>{company.filter(Boolean).join(", ")}</p>
        <ul class="tags">
          {tags.filter(Boolean).map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
        </ul>
      </div>
      {(free.length > 0 || spectators) && (
        <a class={free.length ? "button primary" : "button"} href={`/t/${id}`}>
          {t(free.length ? "join-table" : "watch")}
        </a>
      )}
    </li>
  );
}

function Filters({
  chosen,
  choose,
}: {
  chosen: Chosen;
  choose(chosen: Chosen): void;
}): JSX.Element {
  const count = inUse(chosen).length;
  return (
    <details class="box filters">
      <summary>{t("filters", { count })}</summary>
      <div class="columns">
        {filtersFor(chosen).map(({ name, label, values }) => {
          const words = new Map([["", t("any")], ...values]);
          return (
            <Select
              key={name}
              name={name}
              label={label}
              value={String(chosen[name] ?? "")}
              values={[...words.keys()]}
              show={(value) => words.get(value)}
              onChange={(value) => choose({ ...chosen, [name]: value })}
            />
          );
        })}
        {count > 0 && (
          <button type="button" class="button" onClick={() => choose({})}>
            {t("clear-filters")}
          </button>
        )}
      </div>
    </details>
  );
}

function Tables({
  title,
  lines,
  none,
}: {
  title: string;
  lines: Line[];
  none: string;
}): JSX.Element {
  return (
    <section class="box">
      <h2>{title}</h2>
      {lines.length ? (
        <ul class="list">
          {lines.map((line) => (
            <TableRow key={line.id} line={line} />
          ))}
        </ul>
      ) : (
        <p class="about">{none}</p>
      )}
    </section>
  );
}

function QuickMatches(): JSX.Element {
  return (
    <section class="box quick-matches">
      <h2>
        <Zap aria-hidden="true" /> {t("quick-matches")}
      </h2>
      <div>
        {offered.value.map(({ id }) => (
          <a
            key={id}
            class="button primary"
            href={`/quick?game=${id}`}
            aria-label={t("quick-match-of", { game: t(`${id}-name`) })}
          >
            {t(`${id}-name`)}
          </a>
        ))}
      </div>
    </section>
  );
}

export function Lobby(): JSX.Element {
  const lobby = useLobbyLines();
  const [chosen, setChosen] = useState(() => recallFields("lobby"));
  const choose = (filters: Chosen) => {
    remember("lobby", filters);
    setChosen(filters);
  };
  const lines = passing(lobby.lines ?? [], chosen);
  const none = t(inUse(chosen).length ? "no-tables-pass" : "no-tables");
  return (
    <Page title={t("lobby")}>
      <QuickMatches />
      <a class="button" href="/new?public">
        <Plus aria-hidden="true" /> {t("new-table")}
      </a>
      <Filters chosen={chosen} choose={choose} />
      <Trouble mutation={lobby} />
      {lobby.lines && (
        <Tables
          title={t("waiting-for-players")}
          lines={lines.filter(({ started }) => !started)}
          none={none}
        />
      )}
      {lobby.lines && (
        <Tables
          title={t("tables-in-play")}
          lines={lines.filter(({ started }) => started)}
          none={none}
        />
      )}
    </Page>
  );
}
