import type { JSX } from "preact";
import { t } from "../../platform/language";
import { Page } from "../frame/Page";
import { SettingsForm } from "./SettingsForm";

export function SettingsPage(): JSX.Element {
  return (
    <Page title={t("panel-settings")}>
      <SettingsForm />
    </Page>
  );
}
