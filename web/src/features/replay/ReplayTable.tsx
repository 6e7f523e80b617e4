/** The club's table, showing the moment at which a replay stands. */

import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, t } from "../../platform/language";
import { change, settings } from "../../platform/settings/settings";
import { Bar } from "../../table/controls/Bar";
import { FlatNotice } from "../../table/controls/FlatNotice";
import { useTableKeys } from "../../table/controls/keys";
import { TABLE_PANELS, type TablePanel } from "../../table/panels/panels";
import type { OnShow } from "../../table/props";
import { Table } from "../../table/Table";
import { WithCards } from "../../ui/cards/card-words";
import { Dialog } from "../../ui/Dialog";
import { useResource } from "../../ui/hooks";
import { IconButton } from "../../ui/IconButton";
import { caption } from "./caption";
import { ReplaySource } from "./replay-source";
import type { AtDeal } from "./study";

function SoundSwitch(): JSX.Element {
  const { mute } = settings.value;
  return (
    <IconButton
      icon={mute ? VolumeX : Volume2}
      label={t(mute ? "sound-on" : "sound-off")}
      onClick={() => change({ mute: !mute })}
    />
  );
}

function PanelDialog({
  name,
  onClose,
  ...shown
}: OnShow & { name: TablePanel; onClose(): void }): JSX.Element {
  const Panel = TABLE_PANELS[name];
  return (
    <Dialog title={t(`panel-${name}`)} onClose={onClose}>
      <Panel {...shown} />
    </Dialog>
  );
}

export function ReplayTable(deal: AtDeal): JSX.Element | null {
  const { match, cursor, view, step } = deal;
  const source = useResource(() => new ReplaySource(match), match);
  const [panel, setPanel] = useState<TablePanel | null>(null);
  useLayoutEffect(() => source.show(deal), [source, view, step, cursor.blind, language.value]);
  useTableKeys(source.controller);
  const [state, scene] = [source.state.value, source.scene.value];
  if (!state || !scene) return null;
  const status = (
    <p>
      <WithCards text={caption(state, scene)} />
    </p>
  );
  return (
    <section
      class={`replay-table panel-${settings.value.panelSide}`}
      aria-label={t("deal-number", { deal: cursor.deal })}
      data-move={step}
    >
      <div class="room">
        <Bar
          state={{ ...state, you: { seat: cursor.seat } }}
          scene={scene}
          open={setPanel}
          first={<SoundSwitch />}
        />
        <div class="floor">
          <div class="notices" role="status">
            <FlatNotice />
          </div>
          <Table controller={source.controller} status={status} hasFixedCamera />
        </div>
      </div>
      {panel && (
        <PanelDialog name={panel} onClose={() => setPanel(null)} state={state} scene={scene} />
      )}
    </section>
  );
}
