import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answered, type Menu } from "../../core/reply.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { Form } from "../widgets/form.tsx";

interface QuestionProps {
  readonly menu: Menu;
  onAnswer(command: string): void;
}

/** A menu that asks a question, with the box for its answer beside it. */
export function Question({ menu: { placeholder, choices, asks }, onAnswer }: QuestionProps): JSX.Element {
  const [chosen, setChosen] = useState(choices[0]?.command ?? "");
  const [answer, setAnswer] = useState("");
  const send = (): void => {
    if (answer.trim() !== "") onAnswer(answered(chosen, answer));
    setAnswer("");
  };
  return (
    <Form class="controls question" onSend={send}>
      <select aria-label={placeholder} value={chosen} onChange={(event): void => setChosen(event.currentTarget.value)}>
        {choices.map(({ label, command }) => (
          <option key={command} value={command}>
            {label}
          </option>
        ))}
      </select>
      <input
        type="text"
        aria-label={asks}
        placeholder={asks}
        value={answer}
        onInput={(event): void => setAnswer(event.currentTarget.value)}
        {...VERBATIM}
      />
      <button type="submit">{placeholder}</button>
    </Form>
  );
}
