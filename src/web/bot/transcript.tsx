import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Attachment, Reply } from "../../core/reply.ts";
import { wholeView } from "../../core/view.ts";
import { SALT_OR_SEAL } from "../seal/find-result.ts";
import { useVoice } from "../shell/preferences.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { download } from "../widgets/download.ts";
import { ViewCard } from "../widgets/reply-view.tsx";
import { ControlRow, withLargeDice } from "./controls.tsx";
import type { Line, Utterance } from "./conversation.ts";
import { botPageText } from "./messages.ts";

interface TranscriptProps {
  readonly lines: readonly Line[];
  readonly player: string;
  /** What stands before the first message. */
  readonly opening: ComponentChildren;
  isSpent(line: number, command: string): boolean;
  onPress(utterance: Utterance): void;
}

/** Longer than the gap of a double tap. */
const SETTLING_MS = 500;

/** Whether this line has only just come. */
function useSettling(newest: number | undefined): boolean {
  const [settled, setSettled] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(newest), SETTLING_MS);
    return (): void => clearTimeout(timer);
  }, [newest]);
  return settled !== newest;
}

export function Transcript({ lines, player, opening, isSpent, onPress }: TranscriptProps): JSX.Element {
  const voice = useVoice();
  const log = useRef<HTMLDivElement>(null);
  const pressing = useRef(false);
  const settling = useSettling(lines.at(-1)?.id);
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
      {opening}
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
          if (settling) return;
          pressing.current = true;
          onPress({ ...utterance, pressed: line.id });
        };
        const spent = (command: string): boolean => isSpent(line.id, command);
        return (
          <ReplyView key={line.id} reply={line.reply}>
            {line.reply.controls?.map((row, index) => (
              <ControlRow key={index} row={row} settling={settling} isSpent={spent} onPress={press} />
            ))}
          </ReplyView>
        );
      })}
    </div>
  );
}

function ReplyView({ reply, children }: { readonly reply: Reply; readonly children: ComponentChildren }): JSX.Element {
  const voice = useVoice();
  const { text, to, monospace, file } = reply;
  const sealed = text.search(SALT_OR_SEAL) >= 0;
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
      {children}
      {sealed && <CopyButton text={text} label={voice.say(botPageText.copy)} />}
      {file && (
        <button type="button" onClick={(): void => save(file)}>
          {voice.say(botPageText.save, { file: file.name })}
        </button>
      )}
    </div>
  );
}
