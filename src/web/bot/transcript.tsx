import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Attachment, Button, Menu, Reply } from "../../core/reply.ts";
import { wholeView } from "../../core/view.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { ViewCard } from "../widgets/reply-view.tsx";
import type { Line, Utterance } from "./conversation.ts";
import { botPageText } from "./messages.ts";
import { Question } from "./question.tsx";

interface TranscriptProps {
  readonly lines: readonly Line[];
  readonly player: string;
  onPress(utterance: Utterance): void;
}

export function Transcript({ lines, player, onPress }: TranscriptProps): JSX.Element {
  const voice = useVoice();
  const log = useRef<HTMLDivElement>(null);
  const pressing = useRef(false);
  useLayoutEffect(() => {
    if (log.current === null) return;
    // To the end, or to the start of a last message that is too tall to show whole.
    log.current.scrollTop = log.current.querySelector<HTMLElement>(":scope > :last-child")?.offsetTop ?? 0;
    // The pressed control is often gone, and the next move is in the newest message.
    const next = log.current.querySelector<HTMLElement>(":scope > :last-child button") ?? log.current;
    if (pressing.current) next.focus({ preventScroll: true });
    pressing.current = false;
  }, [lines.at(-1)?.id, lines.length]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which Safari's keyboard can do only with the focus
    <div class="transcript" ref={log} role="log" aria-label={voice.say(botPageText.transcript)} tabIndex={0}>
      {lines.length === 0 && <p class="aside muted">{voice.say(botPageText.welcome)}</p>}
      {lines.map((line) => {
        if (line.kind === "typed") {
          return (
            <div key={line.id} class={`said ${line.seat.player === player ? "own" : "other"}`}>
              <span class="muted">{line.seat.player}</span>
              <p>{line.text}</p>
            </div>
          );
        }
        if (line.kind !== "reply")
          return (
            <p key={line.id} class="aside muted">
              {voice.say(botPageText[line.kind])}
            </p>
          );
        const press = (utterance: Utterance): void => {
          pressing.current = true;
          onPress({ ...utterance, pressed: line.id });
        };
        return <ReplyView key={line.id} reply={line.reply} onPress={press} />;
      })}
    </div>
  );
}

type Pressing = Pick<TranscriptProps, "onPress">;

function ReplyView({ reply, onPress }: Pressing & { readonly reply: Reply }): JSX.Element {
  const voice = useVoice();
  const { text, to, monospace, controls, file } = reply;
  const view = monospace ? undefined : wholeView(reply);
  const save = ({ name, content, mediaType }: Attachment): void =>
    download(name, new Blob([content], { type: mediaType }));
  return (
    <div class={`said reply ${to === undefined ? "" : "whisper"}`}>
      <span class="muted">{to === undefined ? "edgedice" : voice.say(botPageText.onlyFor, { name: to })}</span>
      {view ? (
        <ViewCard view={view} drawText={withLargeDice} />
      ) : (
        <p class={monospace ? "fixed" : ""}>{withLargeDice(text)}</p>
      )}
      {controls?.map((row, index) => (
        <ControlRow key={index} row={row} onPress={onPress} />
      ))}
      {file && (
        <button type="button" onClick={(): void => save(file)}>
          {voice.say(botPageText.save, { file: file.name })}
        </button>
      )}
    </div>
  );
}

/** The die faces of most fonts are too small to read at the size of text. */
function withLargeDice(text: string): (string | JSX.Element)[] {
  return text.split(/([⚀-⚅])/).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} class="pips">
        {piece}
      </span>
    ),
  );
}

function ControlRow({ row, onPress }: Pressing & { readonly row: readonly Button[] | Menu }): JSX.Element {
  if ("choices" in row) {
    if (row.asks !== undefined)
      return <Question menu={row} onAnswer={(text): void => onPress({ text, stamp: row.stamp })} />;
    return (
      <fieldset class="controls menu">
        <legend class="muted">{row.placeholder}</legend>
        {row.choices.map(({ label, description, command }) => (
          <button key={command} type="button" onClick={(): void => onPress({ text: command, stamp: row.stamp })}>
            {withLargeDice(label)} <small>{description}</small>
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <div class="controls">
      {row.map(({ label, command, stamp, style }) => (
        <button
          key={command}
          type="button"
          class={style === "primary" ? "primary" : ""}
          onClick={(): void => onPress({ text: command, stamp })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
