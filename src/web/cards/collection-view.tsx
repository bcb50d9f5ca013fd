import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CardSummary, type Collection, LONGEST_TYPED } from "../../api/desk/cards/shapes.ts";
import { useVisitor } from "../desk/visitor.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Select, TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { cardLink, openCard } from "./links.ts";
import { sheetText, collectionText as text } from "./messages.ts";
import { hasUnsaved } from "./open-card.ts";
import { PlacesView, Whereabouts } from "./places-view.tsx";

interface Props {
  readonly collection: Collection;
  reload(): void;
}

function NewCard({
  collection: { games, places },
  onCancel,
}: Pick<Props, "collection"> & { onCancel(): void }): JSX.Element {
  const voice = useVoice();
  const { busy, error, run } = useAction();
  const [name, setName] = useState("");
  const [game, setGame] = useState(games.find(([, title]) => title === places[0]?.game)?.[0] ?? games[0]?.[0]);
  const make = (): void =>
    run(async (call) => openCard((await call<{ id: string }>("POST", "/desk/cards", { name, game })).id));
  return (
    <Form class="card adder" onSend={make}>
      <TextField label={voice.say(sheetText.cardName)} value={name} maxLength={LONGEST_TYPED} onType={setName} />
      <Select label={voice.say(text.game)} options={games} chosen={game} onChoose={setGame} />
      <Alert>{error}</Alert>
      <button type="button" onClick={onCancel}>
        {voice.say(sheetText.cancel)}
      </button>
      <button type="submit" class="primary" disabled={busy || name.trim() === ""}>
        {voice.say(text.make)}
      </button>
    </Form>
  );
}

function Deleted({ collection: { deleted }, reload }: Props): JSX.Element {
  const voice = useVoice();
  const { busy, error, run } = useAction();
  const restore = ({ id }: CardSummary): void =>
    run((call) => call("POST", `/desk/cards/${id}/restore`, {}).finally(reload));
  return (
    <section class="card stack" aria-label={voice.say(text.deleted)}>
      <h2>{voice.say(text.deleted)}</h2>
      <ul class="entries">
        {deleted.map((card) => (
          <li key={card.id}>
            <div>
              <p>{card.name}</p>
              <p class="muted">{card.game}</p>
            </div>
            <button type="button" disabled={busy} onClick={(): void => restore(card)}>
              {voice.say(text.restore)}
            </button>
          </li>
        ))}
      </ul>
      <Alert>{error}</Alert>
    </section>
  );
}

export function CollectionView(props: Props): JSX.Element {
  const { collection } = props;
  const voice = useVoice();
  const visitor = useVisitor();
  const [isMaking, setMaking] = useState(false);
  const isUsed = ({ id }: CardSummary): number => Number(collection.places.some(({ card }) => card === id));
  const cards = collection.cards.toReversed().sort((one, other) => isUsed(other) - isUsed(one));
  return (
    <div class="sided collection">
      <div class="stack">
        {cards.length === 0 && <p class="card">{voice.say(text.none)}</p>}
        <ul class="covers">
          {cards.map(({ id, name, game }) => (
            <li key={id}>
              <a class="card cover" href={cardLink(id)}>
                <span class="initial" aria-hidden="true">
                  {[...name][0]}
                </span>
                <h2>{name}</h2>
                <p class="about">
                  <span class="game">{game}</span> <Whereabouts id={id} collection={collection} />
                  {hasUnsaved(visitor.id, id) && <b class="fault">{voice.say(text.unsaved)}</b>}
                </p>
              </a>
            </li>
          ))}
        </ul>
        {isMaking ? (
          <NewCard collection={collection} onCancel={(): void => setMaking(false)} />
        ) : (
          <div class="row">
            <button type="button" class="primary" onClick={(): void => setMaking(true)}>
              {voice.say(text.newCard)}
            </button>
            <a class="button" href="#import">
              {voice.say(text.import)}
            </a>
          </div>
        )}
      </div>
      <div class="stack">
        <PlacesView {...props} />
        {collection.deleted.length > 0 && <Deleted {...props} />}
      </div>
    </div>
  );
}
