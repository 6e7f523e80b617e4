import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionForm } from "../../ui/ActionForm";
import { PasswordField } from "../people/credentials";

interface Props {
  about: string;
  button: string;
  done?: string;
  run(password: string): Promise<unknown>;
}

/** An act for which the owner gives their password again. */
export function WithPassword({ about, button, done, run }: Props): JSX.Element {
  const [password, setPassword] = useState("");
  return (
    <ActionForm button={button} done={done} run={() => run(password).then(() => setPassword(""))}>
      <p>{about}</p>
      <PasswordField value={password} onChange={setPassword} />
    </ActionForm>
  );
}
