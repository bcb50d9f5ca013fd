import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps } from "../shell/route.ts";
import { Choice } from "../widgets/choice.tsx";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { Form } from "../widgets/form.tsx";
import type { Room, Utterance } from "./conversation.ts";
import { atThisTable, type Example } from "./example.ts";
import { ONLY_IN_PRIVATE } from "./example-table.ts";
import { botPageText } from "./messages.ts";
import { Transcript } from "./transcript.tsx";
import { useConversation } from "./use-conversation.ts";
import "./bot.css";

const ROOMS: readonly Room[] = ["group", "private"];

export function BotPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const card = useRef<HTMLDivElement>(null);
  const { conversation, say, restart } = useConversation(params.get("example"));
  const { players, example } = conversation;
  const [place, setPlace] = useState(0);
  const [room, setRoom] = useState<Room>("group");
  const seat = { player: players[place] ?? "", room };
  const lines = conversation.seenFrom(seat);
  const offered = params.get("say");

  useLayoutEffect(() => {
    setPlace(0);
    setRoom(example?.name === ONLY_IN_PRIVATE ? "private" : "group");
  }, [conversation]);
  // An example that is picked again starts afresh, since sending it may have used up what it needs.
  useLayoutEffect(() => {
    if (example !== undefined && offered !== null && lines.length > 0) restart();
  }, [offered]);
  // On a phone the suggestions lie below the conversation.
  const send = async (utterance: Utterance): Promise<void> => {
    await say(utterance, seat);
    card.current?.scrollIntoView({ block: "nearest" });
  };
  const opening = example ? (
    <SetUp example={example} players={players} onLeave={(): void => update({ example: undefined, say: undefined })} />
  ) : (
    lines.length === 0 && <Welcome onSend={send} />
  );

  return (
    <div class="sided chat">
      <div class="card stack" ref={card}>
        <Transcript
          lines={lines}
          player={seat.player}
          opening={opening}
          isSpent={(line, command): boolean => conversation.isSpent(line, command, seat.player)}
          onPress={send}
        />
        <div class="row spread">
          <Choice
            label={voice.say(botPageText.speakAs)}
            captioned
            options={players.map((name, index) => [name, index === 0 ? voice.say(botPageText.admin, { name }) : name])}
            chosen={seat.player}
            onChoose={(name): void => setPlace(players.indexOf(name))}
          />
          <Choice
            label={voice.say(botPageText.room)}
            captioned
            options={ROOMS.map((each) => [each, voice.say(botPageText.rooms[each])])}
            chosen={room}
            onChoose={setRoom}
          />
        </div>
        <Composer
          offered={offered && atThisTable(offered, voice)}
          onTaken={(): void => update({ say: undefined })}
          onSend={send}
        />
      </div>
      <Suggestions onSend={send} onRestart={restart} />
    </div>
  );
}

/** On a phone the suggestions lie below the fold, so the first of each topic is offered here too. */
function Welcome({ onSend }: Pick<ComposerProps, "onSend">): JSX.Element {
  const voice = useVoice();
  const firsts = voice.pick(botPageText.suggestions).flatMap(({ commands }) => commands.slice(0, 1));
  return (
    <div class="aside stack">
      <p class="muted">{voice.say(botPageText.welcome)}</p>
      <Offered commands={firsts} onSend={onSend} />
    </div>
  );
}

function Offered({
  commands,
  onSend,
}: Pick<ComposerProps, "onSend"> & { readonly commands: readonly string[] }): JSX.Element {
  return (
    <div class="chips">
      {commands.map((text) => (
        <button key={text} type="button" onClick={(): void => onSend({ text })}>
          <code>{text}</code>
        </button>
      ))}
    </div>
  );
}

interface SetUpProps {
  readonly example: Example;
  readonly players: readonly string[];
  onLeave(): void;
}

function SetUp({ example: { setUp }, players, onLeave }: SetUpProps): JSX.Element {
  const voice = useVoice();
  return (
    <div class="notice good set-up">
      <p>{voice.say(botPageText.prepared)}</p>
      <details>
        <summary>{voice.say(botPageText.saidBefore, { count: setUp.length })}</summary>
        {setUp.map(([text, place], index) => (
          <p key={index}>
            {players[place]} <code>{text}</code>
          </p>
        ))}
      </details>
      <button type="button" onClick={onLeave}>
        {voice.say(botPageText.leaveExample)}
      </button>
    </div>
  );
}

interface ComposerProps {
  /** A link's text. It waits in the box, so a link cannot speak for anyone. */
  readonly offered: string | null;
  onTaken(): void;
  onSend(utterance: Utterance): void;
}

function Composer({ offered, onTaken, onSend }: ComposerProps): JSX.Element {
  const voice = useVoice();
  const [typed, setTyped] = useState("");
  const draft = offered ?? typed;
  const type = (text: string): void => {
    setTyped(text);
    if (offered !== null) onTaken();
  };
  const send = (): void => {
    if (draft.trim() !== "") onSend({ text: draft });
    type("");
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    // An Enter that picks a word in an input method is not the sender's. Safari marks it only by the key code.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    send();
  };
  return (
    <Form class="row" onSend={send}>
      <textarea
        class="notation"
        rows={Math.min(4, draft.split("\n").length)}
        enterkeyhint="send"
        aria-label={voice.say(botPageText.message)}
        placeholder={voice.say(botPageText.placeholder)}
        value={draft}
        onInput={(event): void => type(event.currentTarget.value)}
        onKeyDown={sendOnEnter}
        {...VERBATIM}
      />
      <button type="submit" class="primary">
        {voice.say(botPageText.send)}
      </button>
    </Form>
  );
}

function Suggestions({ onSend, onRestart }: Pick<ComposerProps, "onSend"> & { onRestart(): void }): JSX.Element {
  const voice = useVoice();
  return (
    <aside class="card stack">
      <h2>{voice.say(botPageText.tryThese)}</h2>
      {voice.pick(botPageText.suggestions).map(({ topic, commands }) => (
        <div key={topic} class="field">
          <h3 class="muted">{topic}</h3>
          <Offered commands={commands} onSend={onSend} />
        </div>
      ))}
      <p class="muted">{voice.say(botPageText.note)}</p>
      <div class="row spread">
        <a href={linkTo("commands", undefined)}>{voice.say(botPageText.allCommands)}</a>
        <button type="button" onClick={onRestart}>
          {voice.say(botPageText.restart)}
        </button>
      </div>
    </aside>
  );
}
