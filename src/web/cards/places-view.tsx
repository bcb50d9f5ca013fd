import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardSummary, Collection, PlaceUse } from "../../api/desk/cards/shapes.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { collectionText as text } from "./messages.ts";

interface Props {
  readonly collection: Collection;
  reload(): void;
}

function PlaceRow({
  place,
  cards,
  reload,
}: Pick<Props, "reload"> & { place: PlaceUse; cards: readonly CardSummary[] }): JSX.Element {
  const voice = useVoice();
  const { busy, error, run } = useAction();
  // It stands in for the list's answer until a new list has arrived.
  const [picked, setPicked] = useState<{ readonly card: string; readonly over: PlaceUse }>();
  const use = (card: string): void =>
    run(async (call) => {
      setPicked({ card, over: place });
      await call("PUT", "/desk/cards/use", { place: place.id, card: card || null }).finally(reload);
    });
  const isPicked = picked?.over === place && error === undefined;
  const chosen = isPicked ? picked.card : (place.card ?? "");
  return (
    <li class="place">
      <div>
        <p>{place.name}</p>
        <p class="muted">{place.game}</p>
      </div>
      <select
        aria-label={voice.say(text.cardIn, { place: place.name })}
        aria-busy={busy}
        value={chosen}
        disabled={place.unplaced}
        onChange={({ currentTarget }): void => use(currentTarget.value)}
      >
        <option value="">{voice.say(text.noCard)}</option>
        {cards.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {place.unplaced && <p class="muted under">{voice.say(text.unplaced)}</p>}
      {place.loaned && !place.unplaced && !isPicked && (
        <p class="muted under">
          {voice.say(text.loaned)}
          <button type="button" class="quiet link" onClick={(): void => use(chosen)}>
            {voice.say(text.choose)}
          </button>
        </p>
      )}
      {error && (
        <p class="fault under" role="alert">
          {error}
        </p>
      )}
    </li>
  );
}

/** Which card each place uses. With `seat`, only the places that can use a card of that kind. */
export function PlacesView({ collection, reload, seat }: Props & { readonly seat?: string }): JSX.Element {
  const voice = useVoice();
  const places = collection.places.filter((place) => seat === undefined || place.seat === seat);
  return (
    <section class="card stack" aria-label={voice.say(text.places)}>
      <h2>{voice.say(text.places)}</h2>
      <ul class="entries">
        {places.map((place) => (
          <PlaceRow
            key={place.id}
            place={place}
            reload={reload}
            cards={collection.cards.filter((card) => card.seat === place.seat)}
          />
        ))}
      </ul>
      <p class="muted">{voice.say(places.length === 0 ? text.noPlaces : text.placesHint)}</p>
    </section>
  );
}

/** The places where the card is in use, in a line. */
export function Whereabouts({ id, collection }: { readonly id: string; readonly collection: Collection }): JSX.Element {
  const places = collection.places.flatMap(({ card, name }) => (card === id ? name : []));
  const voice = useVoice();
  if (places.length === 0) return <span class="muted">{voice.say(text.unused)}</span>;
  const shown = { places: places.slice(0, 2), more: Math.max(0, places.length - 2) };
  return <span class="in-use">{voice.say(text.usedIn, shown)}</span>;
}
