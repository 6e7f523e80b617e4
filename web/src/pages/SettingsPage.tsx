import type { JSX } from "preact";
import { t } from "../language/language";
import { SettingsForm } from "../settings/SettingsForm";
import { Page } from "./Page";

export function SettingsPage(): JSX.Element {
  return (
    <Page title={t("panel-settings")}>
      <SettingsForm />
    </Page>
  );
}
