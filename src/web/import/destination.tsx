import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Collection } from "../../api/desk/cards/shapes.ts";
import type { Card } from "../../cards/card.ts";
import { CATALOGUE } from "../../catalogue.ts";
import type { DeskPlace } from "../../features/desk/shapes.ts";
import { MOST_NON_PLAYERS } from "../../features/npc/index.ts";
import { exportLines, MOST_CARDS } from "../../features/sheet/index.ts";
import { nameKey } from "../../text/fold.ts";
import { randomHex } from "../../text/hex.ts";
import { cardLink } from "../cards/links.ts";
import { type CallApi, useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, withChanges } from "../shell/route.ts";
import { Select } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { importPageText as text } from "./messages.ts";

const TOKEN_BYTES = 12;

/** What came of an import, and where to see it. */
export interface Stored {
  readonly lines: readonly string[];
  readonly link: string;
  readonly label: string;
}

interface DestinationProps {
  readonly cards: readonly Card[];
  /** They come from a program that keeps whole characters. */
  readonly isWhole: boolean;
  onStored(stored: Stored): void;
}

/** A newcomer's first card is surely for their one group. Where a card is in use already, it is not replaced unasked. */
function awaitingCard(playable: Collection["places"], places: readonly DeskPlace[]): string | undefined {
  const groups = playable.filter(({ id }) => places.some((place) => place.id === id && place.kind === "group"));
  const [only] = groups;
  return groups.length === 1 && only?.card === undefined ? only?.id : undefined;
}

/** Where the chosen characters go: among the visitor's cards, over one of them, or among a place's non-players. */
export function Destination({ cards, isWhole, onStored }: DestinationProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const collection = useLoaded<Collection>("/desk/cards").answer;
  const own = collection?.cards ?? [];
  const places =
    useLoaded<{ places: DeskPlace[] }>("/desk/places").answer?.places.filter(({ unplaced }) => !unplaced) ?? [];
  const [target, setTarget] = useState("");
  const [chosenPlace, setPlaceId] = useState<string>();
  // A second press after an answer was lost stores nothing twice.
  const once = useMemo(() => randomHex(TOKEN_BYTES), [cards, target, chosenPlace]);
  const [only] = cards.length === 1 ? cards : [];
  const updatable = own.filter(({ gameId }) => gameId === only?.game);
  const seat = only && CATALOGUE.system(only.game)?.seat;
  const playable = collection?.places.filter((each) => each.seat === seat && !each.unplaced) ?? [];
  const placeId = chosenPlace ?? awaitingCard(playable, places) ?? "";
  const kept = places.filter(({ keeper }) => keeper);
  const [update, table] = [updatable.find(({ id }) => id === target), kept.find(({ id }) => id === target)];
  const place = playable.find(({ id }) => id === placeId);
  const twin = only && own.find(({ name }) => nameKey(name) === nameKey(only.name));
  const most = table ? MOST_NON_PLAYERS : MOST_CARDS;

  const store = async (call: CallApi): Promise<void> => {
    const exported = cards.map((card) => exportLines(card, [], voice).join("\n"));
    if (table) {
      const body = { once, cards: exported, place: table.id };
      const { lines } = await call<{ lines: string[] }>("POST", "/desk/import/non-players", body);
      const link = linkTo("table", withChanges({ in: table.id, view: "npcs" }));
      return onStored({ lines, link, label: voice.say(text.toNonPlayers) });
    }
    const body = { once, cards: exported, update: update && { id: update.id, isWhole }, place: place?.id };
    const { names } = await call<{ names: string[] }>("POST", "/desk/import/cards", body);
    // The card is stored by now, so a failure to find it only makes the link less direct.
    const after = only && (await call<Collection>("GET", "/desk/cards").catch(() => undefined));
    const id = after?.cards.find(({ name }) => name === names[0])?.id;
    const next = place ? voice.say(text.inUse, { place: place.name }) : voice.say(text.toUse, { name: names[0] ?? "" });
    const lines = [voice.say(text.stored, { names }), ...(update && !place ? [] : [next])];
    return onStored({ lines, link: cardLink(id), label: voice.say(id ? text.toCard : text.toCards) });
  };

  return (
    <Form class="card stack import-destination" onSend={(): void => action.run(store)}>
      <Select
        label={voice.say(text.saveAs)}
        options={[
          ["", voice.say(text.asNew, { count: cards.length })],
          ...updatable.map(({ id, name }) => [id, voice.say(text.asUpdate, { name })] as const),
          ...kept.map(({ id, name }) => [id, voice.say(text.asNonPlayers, { place: name })] as const),
        ]}
        chosen={(update ?? table)?.id ?? ""}
        onChoose={setTarget}
      />
      {update && <p class="muted">{voice.say(text.updateNote)}</p>}
      {twin && !update && !table && <p class="muted">{voice.say(text.twinNote, twin)}</p>}
      {playable.length > 0 && !table && (
        <Select
          label={voice.say(text.useIn)}
          options={[["", voice.say(text.nowhere)], ...playable.map(({ id, name }) => [id, name] as const)]}
          chosen={placeId}
          onChoose={setPlaceId}
        />
      )}
      {cards.length > most && <p class="notice">{voice.say(text.tooMany, { most })}</p>}
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" disabled={action.busy || cards.length === 0 || cards.length > most}>
        {voice.say(text.confirm, { count: cards.length })}
      </button>
    </Form>
  );
}
