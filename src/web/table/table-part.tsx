import type { ComponentType, JSX } from "preact";
import type { DeskPlace } from "../../features/desk/shapes.ts";
import { useCurrent } from "../desk/use-return.ts";
import { ViewHead } from "../desk/view-head.tsx";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import type { PartProps } from "../shell/route.ts";
import { Choice } from "../widgets/choice.tsx";
import { Awaited } from "../widgets/notices.tsx";
import { DecksView } from "./decks-view.tsx";
import { tableText as text } from "./messages.ts";
import { NonPlayersView } from "./non-players-view.tsx";
import { PartyView } from "./party-view.tsx";
import { PersonaView } from "./persona-view.tsx";
import type { ViewProps } from "./pieces.tsx";
import { SettingsView } from "./settings-view.tsx";
import "./table.css";

const VIEWS = {
  party: PartyView,
  npcs: NonPlayersView,
  decks: DecksView,
  persona: PersonaView,
  settings: SettingsView,
} satisfies Record<string, ComponentType<ViewProps>>;

const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

function Tables({ kept, params, update }: PartProps & { readonly kept: readonly DeskPlace[] }): JSX.Element {
  const voice = useVoice();
  const place = kept.find(({ id }) => id === params.get("in")) ?? kept[0];
  if (place === undefined) return <p class="card">{voice.say(text.notKeeper)}</p>;
  const view = VIEW_NAMES.find((name) => name === params.get("view")) ?? "party";
  const View = VIEWS[view];
  return (
    <div class="stack keeper">
      <ViewHead
        title={
          kept.length === 1 ? (
            <h2>
              <bdi>{place.name}</bdi>
            </h2>
          ) : (
            <select
              aria-label={voice.say(text.place)}
              value={place.id}
              onChange={({ currentTarget }): void => update({ in: currentTarget.value })}
            >
              {kept.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )
        }
      >
        <Choice
          label={voice.say(pageText.view)}
          options={VIEW_NAMES.map((name) => [name, voice.say(text.views[name])] as const)}
          chosen={view}
          onChoose={(chosen): void => update({ view: chosen })}
        />
      </ViewHead>
      <View key={place.id} path={`/desk/table/${encodeURIComponent(place.id)}/${view}`} />
    </div>
  );
}

export function TablePart(props: PartProps): JSX.Element {
  return (
    <Awaited loaded={useCurrent<{ places: DeskPlace[] }>("table", "/desk/places")}>
      {({ places }): JSX.Element => <Tables {...props} kept={places.filter(({ keeper }) => keeper)} />}
    </Awaited>
  );
}
