import { ShieldAlert, ShieldCheck, ShieldQuestion } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { recallFields } from "../../platform/storage";
import { Fold } from "../../ui/ActionForm";
import { refusalWords } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { verify } from "./verify";
import "./verdict.css";

const SIGNS = {
  fair: ShieldCheck,
  matches: ShieldQuestion,
  unproved: ShieldQuestion,
  unfair: ShieldAlert,
};

const GIST = {
  proved: "fair",
  unseen: "matches",
  latecomer: "matches",
  duplicate: "matches",
  "no-deals": "unproved",
  // An honest club shows this too, to a player who also joined from another device.
  "no-entropy": "unproved",
  "other-secret": "unfair",
  "other-commitment": "unfair",
  "other-deal": "unfair",
} as const;

function Checked({ table, record }: { table: string; record: Schemas["Record"] }): JSX.Element {
  const verdict = useMemo(() => verify(record, recallFields(`shuffle.${table}`)), [record]);
  const [gist, { commitment, secret, entropy }] = [GIST[verdict.kind], record.shuffle];
  const Sign = SIGNS[gist];
  const why = verdict.kind === "duplicate" ? "verdict-duplicate" : `verdict-why.${verdict.kind}`;
  return (
    <div class="stack" data-verdict={verdict.kind}>
      <p class={`verdict ${gist}`} role="status">
        <Sign aria-hidden="true" /> <b>{t(`verdict.${gist}`)}</b>
      </p>
      {(gist === "fair" || gist === "matches") && (
        <p>
          {t("verdict-dealt", { deals: record.deals.length })} {t("verdict-only-cards")}
        </p>
      )}
      <p>{t(why, "deal" in verdict ? { deal: verdict.deal } : {})}</p>
      <p class="about">{t("verdict-limit")}</p>
      <Fold title={t("verdict-numbers")}>
        {Object.entries({ commitment, secret, entropy: JSON.stringify(entropy) }).map(
          ([name, value]) => (
            <p key={name} class="as-typed">
              <b>{t(`verdict-numbers.${name}`)}</b> <code>{value}</code>
            </p>
          ),
        )}
        <p>
          {t("verdict-command")} <code>kozyr verify</code>
        </p>
      </Fold>
    </div>
  );
}

export function Verdict({ table }: { table: string }): JSX.Element {
  const { reply, refusal } = useQuery("/api/tables/{table_id}/record", {
    path: { table_id: table },
  });
  if (reply) return <Checked table={table} record={reply} />;
  return refusal ? (
    <p class="trouble" role="alert">
      {refusalWords(refusal)}
    </p>
  ) : (
    <p>{t("connecting")}</p>
  );
}
