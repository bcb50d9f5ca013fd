import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../core/reply.ts";
import { useVoice } from "../shell/preferences.ts";
import { soundExpression } from "../widgets/expression-list.tsx";
import { oddsPageText } from "./messages.ts";

export type CheckAnswers = ReadonlyMap<string, Reply>;

/** The answers to those boxes that hold a check. The bot that gives them is most of the code, so it is fetched only then. */
export function useCheckOdds(texts: readonly string[]): CheckAnswers {
  const voice = useVoice();
  const [answers, setAnswers] = useState<CheckAnswers>(new Map());
  const wanted = texts
    .map((text) => text.trim())
    .filter((text) => /^[.。/]?\p{L}{2}/u.test(text) && soundExpression(text) === "");
  useEffect(() => {
    let current = true;
    const ask = async (text: string): Promise<[string, Reply][]> => {
      const { askCheck } = await import("./ask-check.ts");
      const reply = await askCheck(text, voice.locale, voice.say(oddsPageText.asker));
      return reply === undefined ? [] : [[text, reply]];
    };
    // If the bot cannot be fetched, the box keeps the fault that it has as notation.
    Promise.all(wanted.map(ask)).then((found) => current && setAnswers(new Map(found.flat())), console.error);
    return (): void => {
      current = false;
    };
  }, [JSON.stringify(wanted), voice]);
  return new Map([...answers].filter(([text]) => wanted.includes(text)));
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
