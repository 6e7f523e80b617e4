import type { JSX } from "preact";
import { postForFile } from "../../platform/api/http";
import { t } from "../../platform/language";
import { dateWords, type Hosting, sizeWords } from "./host";
import { WithPassword } from "./WithPassword";

export function Backup({ page: { disk }, reload }: Hosting): JSX.Element {
  const latest = disk.backups[disk.backups.length - 1];
  async function download(password: string): Promise<void> {
    const file = await postForFile("/api/web/host/backup", { body: { password } });
    const link = document.createElement("a");
    [link.href, link.download] = [URL.createObjectURL(file), file.name];
    link.click();
    await reload();
  }
  return (
    <>
      {latest && (
        <p>
          {t("host-backup", {
            date: dateWords(latest),
            count: disk.backups.length,
            size: sizeWords(disk.backups_size),
          })}
        </p>
      )}
      <WithPassword
        about={t("host-backup.about")}
        button={t("host-backup.download")}
        done={t("host-backup.done")}
        run={download}
      />
    </>
  );
}
