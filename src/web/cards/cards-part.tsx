import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Collection } from "../../api/desk/cards/shapes.ts";
import { useCurrent } from "../desk/use-return.ts";
import type { PartProps } from "../shell/route.ts";
import { Failed, Loading } from "../widgets/notices.tsx";
import { CollectionView } from "./collection-view.tsx";
import { SheetView } from "./sheet-view.tsx";
import "./cards.css";

export function CardsPart({ params }: PartProps): JSX.Element {
  const id = params.get("card") || undefined;
  const { answer: collection, error, reload } = useCurrent<Collection>("cards", "/desk/cards");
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
      {error && <Failed message={error.message} onRetry={reload} />}
      {collection && <CollectionView collection={collection} reload={reload} />}
      {!collection && !error && <Loading />}
    </div>
  );
}
