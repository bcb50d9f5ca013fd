import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Collection } from "../../api/desk/cards/shapes.ts";
import { useLoaded } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import type { PartProps } from "../shell/route.ts";
import { CollectionView } from "./collection-view.tsx";
import { savingText } from "./messages.ts";
import { SheetView } from "./sheet-view.tsx";
import { useReturn } from "./use-return.ts";
import "./cards.css";

export function CardsPart({ params }: PartProps): JSX.Element {
  const voice = useVoice();
  const id = params.get("card") || undefined;
  const { answer: collection, error, reload } = useLoaded<Collection>("/desk/cards");
  useReturn(reload);
  const shown = useRef(id);
  useEffect(() => {
    if (shown.current === id) return;
    shown.current = id;
    scrollTo(0, 0);
    if (!collection?.cards.some((card) => card.id === id)) reload();
  }, [id]);
  if (id !== undefined) return <SheetView key={id} id={id} collection={collection} reload={reload} />;
  return (
    <div class="stack">
      {error && (
        <p class="notice bad" role="alert">
          {error.message}{" "}
          <button type="button" onClick={reload}>
            {voice.say(savingText.retry)}
          </button>
        </p>
      )}
      {collection && <CollectionView collection={collection} reload={reload} />}
      {!collection && !error && <p class="muted">{voice.say(pageText.loading)}</p>}
    </div>
  );
}
