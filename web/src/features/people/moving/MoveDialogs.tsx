/** What has happened to this browser's sign-in, on whatever page it is. */

import type { ComponentChildren, JSX } from "preact";
import { hello, me, signedOut } from "../../../platform/api/me";
import { later } from "../../../ui/later";
import { isUndone } from "./watch";
import { withMovingWords } from "./words";

const moved = () => withMovingWords(import("./Moved"));
const Moved = later(async () => (await moved()).Moved);
const MovedAndSignedOut = later(async () => (await moved()).MovedAndSignedOut);
const Undone = later(async () => (await moved()).Undone);
const SignedOut = later(async () => (await withMovingWords(import("./SignedOut"))).SignedOut);

function Latest(): JSX.Element | null {
  const move = hello.value?.move;
  if (move) return <Moved key={move.at} move={move} />;
  if (isUndone.value) return <Undone />;
  return signedOut.value && !me.value ? <SignedOut why={signedOut.value} /> : null;
}

export function MoveDialogs({ children }: { children: ComponentChildren }): JSX.Element {
  const { move, barred } = hello.value ?? {};
  if (move && !me.value && !barred) return <MovedAndSignedOut move={move} />;
  return (
    <>
      {children}
      <Latest />
    </>
  );
}
