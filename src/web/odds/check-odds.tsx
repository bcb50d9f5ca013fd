import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../core/reply.ts";
import { parse } from "../../dice/parse.ts";
import { useVoice } from "../shell/preferences.ts";
import { attempt } from "../widgets/fault.ts";
import { withoutCommand } from "../widgets/read-boxes.ts";
import { oddsPageText } from "./messages.ts";

type CheckAnswers = ReadonlyMap<string, Reply>;

interface Checks {
  readonly answers: CheckAnswers;
  /** Whether the text is a check, or may yet prove to be one. `sw d8` must not meanwhile pass for a labelled `d8`. */
  isCheck(text: string): boolean;
}

function mayBeCheck(text: string): boolean {
  const question = withoutCommand(text);
  return /^[.。/]?\p{L}{2}/u.test(question) && attempt(() => parse(question)).value === undefined;
}

/** The answers to those boxes that hold a check. The bot that gives them is most of the code, so it is fetched only then. */
export function useCheckOdds(texts: readonly string[]): Checks {
  const voice = useVoice();
  const [replies, setReplies] = useState<ReadonlyMap<string, Reply | undefined>>(new Map());
  const wanted = texts.filter(mayBeCheck);
  useEffect(() => {
    let current = true;
    const ask = async (text: string): Promise<[string, Reply | undefined]> => {
      try {
        const { askCheck } = await import("./ask-check.ts");
        return [text, await askCheck(text, voice.locale, voice.say(oddsPageText.asker))];
      } catch (error) {
        // If the bot cannot be fetched, the box is read as notation.
        console.error(error);
        return [text, undefined];
      }
    };
    void Promise.all(wanted.map(ask)).then((found) => current && setReplies(new Map(found)));
    return (): void => {
      current = false;
    };
  }, [JSON.stringify(wanted), voice]);
  const answers = new Map(
    [...replies].flatMap(([text, reply]) => (reply && wanted.includes(text) ? [[text, reply] as const] : [])),
  );
  return { answers, isCheck: (text): boolean => answers.has(text) || (wanted.includes(text) && !replies.has(text)) };
}

export function CheckOdds({ answers }: { readonly answers: CheckAnswers }): JSX.Element {
  return (
    <>
      {[...answers].map(([typed, { text, refusal }]) => (
        <section key={typed} class="card stack check-odds" aria-live="polite">
          <h2>
            <code>{typed}</code>
          </h2>
          <p class={refusal ? "fault" : undefined}>{text}</p>
        </section>
      ))}
    </>
  );
}
