/** Every match that a person has played or opened. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hello, myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Switch } from "../../ui/fields";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { FileRow } from "./FileRow";
import { MatchRow } from "./MatchRow";

interface Props {
  which: "in_progress" | "over" | "files";
  before?: (string | number)[];
  /** No earlier page has shown a match. */
  isFirst?: boolean;
}

/** One page, and after it the next if that is wanted. */
function Rows({ which, before, isFirst = true }: Props): JSX.Element | null {
  const asked = useQuery("/api/web/matches", { query: { which, before: before?.join(",") } });
  const [wantsMore, setWantsMore] = useState(false);
  if (asked.refusal)
    return (
      <li>
        <Trouble mutation={asked} />
        <button type="button" class="button" onClick={asked.reload}>
          {t("own-matches.retry")}
        </button>
      </li>
    );
  if (!asked.reply) return null;
  const { matches, next } = asked.reply;
  const isEmpty = matches.length === 0;
  const goesOn = wantsMore || isEmpty;
  return (
    <>
      {matches.map((match) => {
        const Row = match.kind === "file" ? FileRow : MatchRow;
        return <Row key={match.id} match={match} />;
      })}
      {isFirst && isEmpty && !next && <li class="about">{t(`no-own-matches.${which}`)}</li>}
      {next && goesOn && <Rows which={which} before={next} isFirst={isFirst && isEmpty} />}
      {next && !goesOn && (
        <li>
          <button
            type="button"
            class="button full"
            data-action="earlier"
            onClick={() => setWantsMore(true)}
          >
            {t("earlier-matches")}
          </button>
        </li>
      )}
    </>
  );
}

function Lists(): JSX.Element {
  const [filesOnly, setFilesOnly] = useState(false);
  const past = filesOnly ? "files" : "over";
  return (
    <>
      <section class="box own-matches" data-matches="in-progress">
        <h2>{t("own-matches.in-progress")}</h2>
        <ul class="list">
          <Rows which="in_progress" />
        </ul>
      </section>
      <section class="box own-matches" data-matches="over">
        <h2>{t("own-matches.over")}</h2>
        <Switch
          name="files"
          label={t("own-matches.files-only")}
          value={filesOnly}
          onChange={setFilesOnly}
        />
        <ul class="list">
          <Rows key={past} which={past} />
        </ul>
      </section>
    </>
  );
}

export function Matches(): JSX.Element {
  return (
    <Page title={t("own-matches")} lead={t("own-matches.lead")}>
      {myId.value && <Lists key={myId.value} />}
      {hello.value && !myId.value && (
        <section class="box">
          <p>{t("no-own-matches")}</p>
          <a class="button" href="/sign-in">
            {t("have-account")}
          </a>
        </section>
      )}
      <a class="button quiet" href="/study">
        {t("open-record")}
      </a>
    </Page>
  );
}
