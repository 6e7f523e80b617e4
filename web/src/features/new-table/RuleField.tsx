import type { JSX } from "preact";
import type { Game, HouseRule } from "../../games/game";
import type { Options, OptionValue } from "../../platform/api/types";
import { t } from "../../platform/language";
import { ruleId, ruleValue } from "../../table/panels/HouseRules";
import { Choice, Input, Switch } from "../../ui/fields";

interface Props {
  game: Game;
  rule: HouseRule;
  options: Options;
  onChange(options: Options): void;
}

export function RuleField({ game, rule, options, onChange }: Props): JSX.Element {
  const { name } = rule;
  const value = options[name] ?? "";
  const field = { name, label: t(ruleId(game, name)), about: t(`${ruleId(game, name)}.about`) };
  const set = (chosen: OptionValue) => onChange({ ...options, [name]: chosen });
  if (!("values" in rule)) {
    const read = (text: string) => set(text === "" ? "" : Number(text));
    return (
      <Input
        {...field}
        type="number"
        inputMode="numeric"
        min={rule.least}
        max={rule.most}
        value={String(value)}
        onChange={read}
      />
    );
  }
  if (typeof value === "boolean") return <Switch {...field} value={value} onChange={set} />;
  return (
    <Choice
      {...field}
      value={value}
      values={rule.values}
      show={(each) => ruleValue(game, name, each)}
      onChange={set}
    />
  );
}
