/** Form controls, large enough for a thumb, each with its name and what it means. */

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { WithCards } from "./cards/card-words";
import "./fields.css";

interface Field<Value> {
  name: string;
  label: string;
  about?: string;
  value: Value;
  onChange(value: Value): void;
}

function About({ id, text }: { id: string; text?: string }): JSX.Element {
  return (
    <p class="about" id={id}>
      {text && <WithCards text={text} />}
    </p>
  );
}

interface ChoiceProps<Value> extends Field<Value> {
  values: readonly Value[];
  show(value: Value): ComponentChildren;
}

export function Choice<Value>({
  name,
  label,
  about,
  value,
  values,
  show,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={id}>
      <legend>{label}</legend>
      <About id={id} text={about} />
      <div class="choices">
        {values.map((each) => (
          <label key={String(each)}>
            <input
              type="radio"
              name={name}
              value={String(each)}
              checked={each === value}
              onChange={() => onChange(each)}
            />
            <span>{show(each)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ name, label, about, value, onChange }: Field<boolean>): JSX.Element {
  const id = useId();
  return (
    <div class="field switch-field">
      <label class="switch">
        <span>{label}</span>
        <input
          type="checkbox"
          name={name}
          checked={value}
          aria-describedby={id}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      </label>
      <About id={id} text={about} />
    </div>
  );
}

type InputProps = Field<string> &
  Pick<
    JSX.InputHTMLAttributes<HTMLInputElement>,
    "type" | "min" | "max" | "maxLength" | "minLength" | "autoComplete" | "required" | "inputMode"
  >;

export function Input({ label, about, onChange, ...rest }: InputProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={`${id}-input`}>{label}</label>
      <About id={id} text={about} />
      <input
        id={`${id}-input`}
        class="input"
        aria-describedby={id}
        required
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        {...rest}
      />
    </div>
  );
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Select({
  name,
  label,
  value,
  values,
  show,
  onChange,
}: ChoiceProps<string>): JSX.Element {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        class="input"
        name={name}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {show(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
