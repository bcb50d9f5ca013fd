import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { RollPart } from "../roll/roll-part.tsx";
import { Alert, Loading } from "../widgets/notices.tsx";
import { pageText } from "./messages.ts";
import { useVoice } from "./preferences.ts";
import type { Part, PartProps } from "./route.ts";
import { loadTraditional } from "./traditional.ts";

type PartComponent = ComponentType<PartProps>;

async function gated(loading: Promise<PartComponent>): Promise<PartComponent> {
  const [{ behindGate }, Component] = await Promise.all([import("../desk/gate.tsx"), loading]);
  return behindGate(Component);
}

/** The chart library and the bot are most of the code, and are fetched only by the parts that use them. */
const LOADERS: Readonly<Record<Part, () => Promise<PartComponent>>> = {
  roll: async (): Promise<PartComponent> => RollPart,
  odds: async (): Promise<PartComponent> => (await import("../odds/odds-part.tsx")).OddsPart,
  experiment: async (): Promise<PartComponent> => (await import("../experiment/experiment-part.tsx")).ExperimentPart,
  // Its group can be set to any language, whatever the page's is.
  bot: async (): Promise<PartComponent> =>
    (await Promise.all([import("../bot/bot-part.tsx"), loadTraditional()]))[0].BotPart,
  seal: async (): Promise<PartComponent> => (await import("../seal/seal-part.tsx")).SealPart,
  commands: async (): Promise<PartComponent> => (await import("../commands/commands-part.tsx")).CommandsPart,
  cards: (): Promise<PartComponent> => gated(import("../cards/cards-part.tsx").then((part) => part.CardsPart)),
  import: (): Promise<PartComponent> => gated(import("../import/import-part.tsx").then((part) => part.ImportPart)),
  logs: async (): Promise<PartComponent> => (await import("../logs/logs-part.tsx")).LogsPart,
  table: (): Promise<PartComponent> => gated(import("../table/table-part.tsx").then((part) => part.TablePart)),
  setup: async (): Promise<PartComponent> => (await import("../setup/setup-part.tsx")).SetupPart,
};

export function PartView({ part, ...props }: PartProps & { readonly part: Part }): JSX.Element {
  const voice = useVoice();
  const [loaded, setLoaded] = useState<{ readonly Component: PartComponent } | "failed">();
  const [crash] = useErrorBoundary((error: unknown) => console.error(error));
  useEffect(() => {
    LOADERS[part]().then(
      (Component) => setLoaded({ Component }),
      () => setLoaded("failed"),
    );
  }, [part]);

  if (loaded === "failed" || crash !== undefined) {
    return (
      <Alert>
        {voice.say(pageText.failed)}{" "}
        <button type="button" onClick={(): void => location.reload()}>
          {voice.say(pageText.reload)}
        </button>
      </Alert>
    );
  }
  return loaded === undefined ? <Loading /> : <loaded.Component {...props} />;
}
