import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Card } from "../../cards/card.ts";
import type { Listed } from "../../core/records/roster.ts";
import type { DeskPlace } from "../../features/desk/shapes.ts";
import { MOST_NON_PLAYERS } from "../../features/npc/index.ts";
import { exportLines, MOST_CARDS } from "../../features/sheet/index.ts";
import { nameKey } from "../../text/fold.ts";
import { randomHex } from "../../text/hex.ts";
import { type CallApi, useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Select } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { importPageText as text } from "./messages.ts";

const TOKEN_BYTES = 12;

interface DestinationProps {
  readonly cards: readonly Card[];
  /** They come from a program that keeps whole characters. */
  readonly isWhole: boolean;
  onStored(lines: readonly string[]): void;
}

/** Where the chosen characters go: among the visitor's cards, over one of them, or among a place's non-players. */
export function Destination({ cards, isWhole, onStored }: DestinationProps): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const own = useLoaded<{ cards: Listed[] }>("/desk/import/cards").answer?.cards ?? [];
  const places =
    useLoaded<{ places: DeskPlace[] }>("/desk/places").answer?.places.filter(({ unplaced }) => !unplaced) ?? [];
  const [target, setTarget] = useState("");
  const [placeId, setPlaceId] = useState("");
  // A second press after an answer was lost stores nothing twice.
  const once = useMemo(() => randomHex(TOKEN_BYTES), [cards, target, placeId]);
  const [only] = cards.length === 1 ? cards : [];
  const updatable = own.filter(({ game }) => game === only?.game);
  const kept = places.filter(({ keeper }) => keeper);
  const [update, table] = [updatable.find(({ id }) => id === target), kept.find(({ id }) => id === target)];
  const place = only && places.find(({ id }) => id === placeId);
  const twin = only && own.find(({ name }) => nameKey(name) === nameKey(only.name));
  const most = table ? MOST_NON_PLAYERS : MOST_CARDS;

  const store = async (call: CallApi): Promise<void> => {
    const exported = cards.map((card) => exportLines(card, [], voice).join("\n"));
    if (table) {
      const body = { once, cards: exported, place: table.id };
      return onStored((await call<{ lines: string[] }>("POST", "/desk/import/non-players", body)).lines);
    }
    const body = { once, cards: exported, update: update && { id: update.id, isWhole }, place: place?.id };
    const { names } = await call<{ names: string[] }>("POST", "/desk/import/cards", body);
    const next = place ? voice.say(text.inUse, { place: place.name }) : voice.say(text.toUse, { name: names[0] ?? "" });
    return onStored([voice.say(text.stored, { names }), ...(update && !place ? [] : [next])]);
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
      {only && !table && (
        <Select
          label={voice.say(text.useIn)}
          options={[["", voice.say(text.nowhere)], ...places.map(({ id, name }) => [id, name] as const)]}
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
