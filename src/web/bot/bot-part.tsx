import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LOCALES, type Locale } from "../../core/messages/locale.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps } from "../shell/route.ts";
import { Choice } from "../widgets/choice.tsx";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { Form } from "../widgets/form.tsx";
import { Conversation, type Room, type Utterance } from "./conversation.ts";
import { botPageText } from "./messages.ts";
import { Transcript } from "./transcript.tsx";
import "./bot.css";

const ROOMS: readonly Room[] = ["group", "private"];

/** One for each language, since the players' names and the bot's default language go with it. */
function newConversations(): Record<Locale, Conversation> {
  const pairs = LOCALES.map((locale) => [locale, new Conversation(locale)]);
  return Object.fromEntries(pairs) as Record<Locale, Conversation>;
}

export function BotPart({ params, update }: PartProps): JSX.Element {
  const voice = useVoice();
  const [conversations, setConversations] = useState(newConversations);
  const [place, setPlace] = useState(0);
  const [room, setRoom] = useState<Room>("group");
  const conversation = conversations[voice.locale];
  const { players } = conversation;
  const seat = { player: players[place] ?? "", room };

  const send = async (utterance: Utterance): Promise<void> => {
    await conversation.say(utterance, seat);
    setConversations((now) => ({ ...now }));
  };

  return (
    <div class="sided chat">
      <div class="card stack">
        <Transcript lines={conversation.seenFrom(seat)} player={seat.player} onPress={send} />
        <div class="row spread">
          <Choice
            label={voice.say(botPageText.speakAs)}
            options={players.map((name, index) => [name, index === 0 ? voice.say(botPageText.admin, { name }) : name])}
            chosen={seat.player}
            onChoose={(name): void => setPlace(players.indexOf(name))}
          />
          <Choice
            label={voice.say(botPageText.room)}
            options={ROOMS.map((each) => [each, voice.say(botPageText.rooms[each])])}
            chosen={room}
            onChoose={setRoom}
          />
        </div>
        <Composer offered={params.get("say")} onTaken={(): void => update({ say: undefined })} onSend={send} />
      </div>
      <Suggestions onSend={send} onRestart={(): void => setConversations(newConversations())} />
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
          <div class="chips">
            {commands.map((text) => (
              <button key={text} type="button" onClick={(): void => onSend({ text })}>
                <code>{text}</code>
              </button>
            ))}
          </div>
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
