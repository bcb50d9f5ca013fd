import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { secureRandom } from "../../dice/random.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { readStored, store } from "../shell/storage.ts";
import { ExpressionBox, FaultNote } from "../widgets/expression-box.tsx";
import { attempt, type Fault } from "../widgets/fault.ts";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { DieFace } from "./die-face.tsx";
import { type HistoryEntry, readRequest } from "./entry.ts";
import { useHistory, withRoll } from "./history.ts";
import { HistoryList } from "./history-list.tsx";
import { rollPageText } from "./messages.ts";
import { Stage } from "./stage.tsx";
import { TRAY, withDie } from "./tray.ts";
import { useRoller } from "./use-roller.ts";
import "./roll.css";

const FIRST_EXPRESSION = "2d6+3";
const HIDING_KEY = "hiding";

export function RollPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const history = useHistory();
  const { roller, failed, whenReady } = useRoller(params.has("e"));
  const [hiding, setHiding] = useState(() => readStored(HIDING_KEY) === "on");
  const [revealed, setRevealed] = useState<string>();
  const [last, setLast] = useState<{ text: string; fault: Fault | undefined } | undefined>();
  const text = params.get("e") ?? FIRST_EXPRESSION;
  const request = attempt(() => readRequest(text));
  const tried = last?.text === text ? last : undefined;

  const type = (typed: string): void => {
    setLast(undefined);
    update({ e: typed });
  };
  const roll = (): void =>
    whenReady(({ rollEntry }) => {
      const { value: entry, fault } = attempt(() => rollEntry(readRequest(text), hiding, secureRandom, Date.now()));
      setLast({ text, fault });
      setRevealed(undefined);
      if (entry !== undefined) history.change((entries) => withRoll(entries, entry));
    });
  const reveal = ({ id }: HistoryEntry): void => {
    history.change((entries) => entries.map((entry) => (entry.id === id ? { ...entry, hidden: false } : entry)));
    setRevealed(id);
  };
  const hide = (wanted: boolean): void => {
    store(HIDING_KEY, wanted ? "on" : "off");
    setHiding(wanted);
  };
  // After a roll the tray is empty again, as on a table.
  const add = (sides: number): void => type(withDie(tried !== undefined || !params.has("e") ? "" : text, sides));
  const fault = tried?.fault ?? (text.trim() === "" ? undefined : request.fault);

  return (
    <div class="sided">
      <div class="stack">
        <Stage
          entry={history.entries.find(({ id }) => id === revealed) ?? history.entries[0]}
          fault={fault && <FaultNote source={text.trim()} fault={fault} />}
          onRoll={roll}
          onReveal={reveal}
        />
        <Form class="card stack" onSend={roll}>
          <Tray onAdd={add} />
          <ExpressionBox
            label={voice.say(rollPageText.expression)}
            text={text}
            placeholder={voice.say(rollPageText.placeholder)}
            fault={fault}
            warnings={roller && request.value && !tried ? roller.warningsOn(request.value, voice) : []}
            onText={type}
          >
            <button type="submit" class="primary">
              {voice.say(rollPageText.roll)}
            </button>
          </ExpressionBox>
          {failed && <Alert>{voice.say(pageText.failed)}</Alert>}
          <Options hiding={hiding} onHiding={hide} source={request.value?.notation.spelled} />
        </Form>
      </div>
      <HistoryList {...history} onReveal={reveal} />
    </div>
  );
}

function Tray({ onAdd }: { onAdd(sides: number): void }): JSX.Element {
  const voice = useVoice();
  return (
    <div class="tray">
      {TRAY.map((sides) => (
        <button
          key={sides}
          type="button"
          aria-label={voice.say(rollPageText.addDie, { sides })}
          onClick={(): void => onAdd(sides)}
        >
          <DieFace sides={sides} label={String(sides)} marks={[]} />d{sides}
        </button>
      ))}
    </div>
  );
}

interface OptionsProps {
  readonly hiding: boolean;
  /** Undefined while the expression is broken. */
  readonly source: string | undefined;
  onHiding(hiding: boolean): void;
}

function Options({ hiding, source, onHiding }: OptionsProps): JSX.Element {
  const voice = useVoice();
  return (
    <div class="row spread">
      <label class="row">
        <input type="checkbox" checked={hiding} onChange={(): void => onHiding(!hiding)} />
        {voice.say(rollPageText.hide)}
      </label>
      {source !== undefined && (
        <a href={linkTo("odds", withChanges({ e: source }))}>{voice.say(rollPageText.seeOdds)}</a>
      )}
    </div>
  );
}
