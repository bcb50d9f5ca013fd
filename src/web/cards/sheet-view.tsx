import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Collection, Sheet } from "../../api/desk/cards/shapes.ts";
import type { Section } from "../../cards/layout/shapes.ts";
import { useReturn } from "../desk/use-return.ts";
import { ViewHead } from "../desk/view-head.tsx";
import { useAction } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Choice } from "../widgets/choice.tsx";
import { Alert, Loading } from "../widgets/notices.tsx";
import { CellView, SheetContext } from "./cells.tsx";
import { HistoryView } from "./history-view.tsx";
import { openCard } from "./links.ts";
import { sheetText as text } from "./messages.ts";
import { type OpenCard, useOpenCard } from "./open-card.ts";
import { PlacesView, Whereabouts } from "./places-view.tsx";
import { SaveBar } from "./save-bar.tsx";
import { SectionView } from "./section-view.tsx";
import "./sheet.css";
import "./cells.css";
import "./items.css";

const TABS = ["sheet", "history", "manage"] as const;

interface Props {
  readonly id: string;
  readonly collection: Collection | undefined;
  reload(): void;
}

function isCompact({ shape }: Section): boolean {
  return shape === "pools" || shape === "tiles";
}

function Sections({ sheet: { sections } }: { readonly sheet: Sheet }): JSX.Element {
  const voice = useVoice();
  const column = (held: readonly Section[]): JSX.Element | false =>
    held.length > 0 && (
      <div class="stack">
        {held.map((section) => (
          <SectionView key={section.title} section={section} />
        ))}
      </div>
    );
  return (
    <>
      <div class="sheet-columns">
        {column(sections.filter(isCompact))}
        {column(sections.filter((section) => !isCompact(section)))}
      </div>
      <p class="muted">{voice.say(text.howTo)}</p>
    </>
  );
}

function Manage({ id, collection, reload, card }: Props & { readonly card: OpenCard }): JSX.Element {
  const voice = useVoice();
  const { busy, error, run } = useAction();
  const path = `/desk/cards/${encodeURIComponent(id)}`;
  const request = (method: string, more = ""): void =>
    run(async (call) => {
      await card.save();
      openCard((await call<{ id?: string }>(method, path + more, {})).id);
    });
  const seat = collection?.cards.find((each) => each.id === id)?.seat;
  return (
    <div class="stack narrow">
      {collection && <PlacesView collection={collection} reload={reload} seat={seat} />}
      <div class="card stack">
        <div class="row wrap">
          <button type="button" disabled={busy} onClick={(): void => request("POST", "/copy")}>
            {voice.say(text.copy)}
          </button>
          <button type="button" class="danger" disabled={busy} onClick={(): void => request("DELETE")}>
            {voice.say(text.delete)}
          </button>
        </div>
        <p class="muted">{voice.say(text.deleteHint)}</p>
        <Alert>{error}</Alert>
      </div>
    </div>
  );
}

export function SheetView(props: Props): JSX.Element {
  const { id, collection, reload } = props;
  const voice = useVoice();
  const card = useOpenCard(id);
  const [tab, setTab] = useState<(typeof TABS)[number]>("sheet");
  const { sheet, failure } = card.state;
  useEffect(() => void card.sync(), [card, voice]);
  useReturn("cards", () => void card.sync());
  const listed = collection?.cards.find((each) => each.id === id)?.name;
  useEffect(() => void (sheet && listed !== undefined && listed !== sheet.name && reload()), [sheet?.name]);
  return (
    <SheetContext.Provider value={{ card }}>
      <div class="sheet stack">
        <ViewHead
          back={{ href: "#cards", label: voice.say(text.back) }}
          title={
            sheet ? (
              <CellView cell={{ kind: "name", name: "", label: voice.say(text.cardName), stored: sheet.name }} />
            ) : (
              !failure && <Loading />
            )
          }
          about={
            sheet && (
              <>
                <span class="game">{sheet.game}</span> {collection && <Whereabouts id={id} collection={collection} />}
              </>
            )
          }
        >
          {sheet && (
            <Choice
              label={voice.say(pageText.view)}
              options={TABS.map((each) => [each, voice.say(text.tabs[each])] as const)}
              chosen={tab}
              onChoose={setTab}
            />
          )}
        </ViewHead>
        {sheet && tab === "sheet" && <Sections sheet={sheet} />}
        {sheet && tab === "history" && <HistoryView card={card} sheet={sheet} />}
        {sheet && tab === "manage" && <Manage {...props} card={card} />}
        <SaveBar card={card} />
      </div>
    </SheetContext.Provider>
  );
}
