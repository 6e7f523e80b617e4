import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "./fields";
import { Trouble, useMutation } from "./mutation";
import "./action-form.css";

interface Props {
  button: string;
  primary?: boolean;
  /** It cannot be undone. */
  grave?: boolean;
  /** What to say when it has worked. */
  done?: string;
  run(): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form with one button, which says how it went. */
export function ActionForm({ button, primary, grave, done, run, children }: Props): JSX.Element {
  const mutation = useMutation();
  const [isDone, setDone] = useState(false);
  async function perform(): Promise<void> {
    setDone(false);
    await run();
    setDone(true);
  }
  return (
    <Form onSubmit={() => mutation.run(perform)}>
      {children}
      <Trouble mutation={mutation} />
      {isDone && done && (
        <p class="hint" role="status">
          {done}
        </p>
      )}
      <div class="row">
        <button
          type="submit"
          class={`button ${primary ? "primary" : grave ? "grave" : ""}`}
          aria-busy={mutation.busy}
        >
          {button}
        </button>
      </div>
    </Form>
  );
}

export function Fold({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Buttons by their words, which share one place for a refusal. */
export function Buttons({ actions }: { actions: Record<string, () => unknown> }): JSX.Element {
  const mutation = useMutation();
  return (
    <>
      <div class="row">
        {Object.entries(actions).map(([words, act], place) => (
          // By place, so that the focus stays on a button whose words change.
          <button
            key={place}
            type="button"
            class="button"
            aria-busy={mutation.busy}
            onClick={() => mutation.run(async () => act())}
          >
            {words}
          </button>
        ))}
      </div>
      <Trouble mutation={mutation} />
    </>
  );
}
