/** Choosing a form of a game: by its name first, and rule by rule behind that. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, HouseRule } from "../../games/game";
import { t } from "../../platform/language";
import { Say } from "../../ui/cards/card-words";
import { Choice } from "../../ui/fields";
import { RuleField } from "./RuleField";
import {
  distinctPresets,
  presetOf,
  sideCounts,
  type Variant,
  withPlayers,
  withPreset,
} from "./variant";
import "./variant.css";

interface Props {
  game: Game;
  /** Those that bear on what is to be played. */
  rules: HouseRule[];
  variant: Variant;
  onChange(variant: Variant): void;
}

function PresetWords({ id }: { id: string }): JSX.Element {
  return (
    <>
      <b>{t(id)}</b>{" "}
      <small>
        <Say id={`${id}-about`} />
      </small>
    </>
  );
}

function Presets({ game, rules, variant, onChange }: Props): JSX.Element | null {
  const presets = distinctPresets(game, variant, rules);
  const choose = (id: string) =>
    onChange(withPreset(game, presets.find((each) => each.id === id) ?? game.presets[0], variant));
  if (presets.length < 2) return null;
  return (
    <div class="presets">
      <Choice
        name="preset"
        label={t("preset")}
        value={presetOf(game, variant, rules)?.id ?? ""}
        values={presets.map(({ id }) => id)}
        show={(id) => <PresetWords id={`${game.id}-preset-${id}`} />}
        onChange={choose}
      />
    </div>
  );
}

const fitted = (rule: HouseRule, { players }: Variant): HouseRule =>
  rule.name === "sides" ? { ...rule, values: sideCounts(players) } : rule;

function SingleRules({ game, rules, variant, onChange }: Props): JSX.Element {
  const isNamed = presetOf(game, variant, rules) !== undefined;
  const [isOpen, setOpen] = useState(!isNamed);
  // The browser cannot point at a wrong field while it is folded away.
  const unfold = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    currentTarget.open = true;
  };
  return (
    <details
      class="single-rules"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      onInvalidCapture={unfold}
    >
      <summary class="fold">{t(isNamed ? "single-rules" : "single-rules.changed")}</summary>
      <div class="stack">
        {rules.map((rule) => (
          <RuleField
            key={rule.name}
            game={game}
            rule={fitted(rule, variant)}
            options={variant.options}
            onChange={(options) => onChange({ ...variant, options })}
          />
        ))}
      </div>
    </details>
  );
}

/** Any children follow the number of players. */
export function VariantFields({
  children,
  ...props
}: Props & { children?: ComponentChildren }): JSX.Element {
  const { game, variant, onChange } = props;
  return (
    <>
      <Presets {...props} />
      {game.players.length > 1 && (
        <Choice
          name="players"
          label={t("players")}
          value={variant.players}
          values={game.players}
          show={String}
          onChange={(count) => onChange(withPlayers(game, variant, count))}
        />
      )}
      {children}
      <SingleRules key={game.id} {...props} />
    </>
  );
}
