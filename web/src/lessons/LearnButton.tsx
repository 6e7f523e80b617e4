import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { Refusal } from "../api/http";
import { t } from "../language/language";
import { Trouble, useErrand } from "../widgets/errand";

async function learn(game: string): Promise<void> {
  const code = await import("./start").catch(() => null);
  if (!code) throw new Refusal("offline");
  await code.startLesson(game);
}

export function LearnButton({ game }: { game: string }): JSX.Element {
  const errand = useErrand();
  return (
    <>
      <button
        type="button"
        class="button gold"
        data-learn={game}
        aria-busy={errand.busy}
        onClick={() => errand.run(() => learn(game))}
      >
        <GraduationCap aria-hidden="true" /> {t("take-lesson")}
      </button>
      <Trouble errand={errand} />
    </>
  );
}
