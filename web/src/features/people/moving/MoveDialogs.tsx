/** What has happened to this browser's sign-in, on whatever page it is. */

import type { ComponentChildren, JSX } from "preact";
import { hello, me, signedOut } from "../../../platform/api/me";
import { lazyPart } from "../../../ui/lazy";
import { isUndone } from "./watch";
import { withMovingWords } from "./words";

const moved = () => withMovingWords(import("./Moved"));
const Moved = lazyPart(async () => (await moved()).Moved);
const MovedAndSignedOut = lazyPart(async () => (await moved()).MovedAndSignedOut);
const Undone = lazyPart(async () => (await moved()).Undone);
const SignedOut = lazyPart(async () => (await withMovingWords(import("./SignedOut"))).SignedOut);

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
