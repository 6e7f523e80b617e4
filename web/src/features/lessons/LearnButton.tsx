import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { Refusal } from "../../platform/api/http";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";

async function learn(game: string): Promise<void> {
  const code = await import("./start").catch(() => null);
  if (!code) throw new Refusal("offline");
  await code.startLesson(game);
}

export function LearnButton({ game }: { game: string }): JSX.Element {
  const mutation = useMutation();
  return (
    <>
      <button
        type="button"
        class="button gold"
        data-learn={game}
        aria-busy={mutation.busy}
        onClick={() => mutation.run(() => learn(game))}
      >
        <GraduationCap aria-hidden="true" /> {t("take-lesson")}
      </button>
      <Trouble mutation={mutation} />
    </>
  );
}
