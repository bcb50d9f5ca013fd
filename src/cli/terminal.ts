import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";

/** Lines in, and text out that never lands on a half-typed line. Piped input is echoed, which makes a transcript. */
export class Terminal {
  readonly isInteractive: boolean = process.stdin.isTTY === true;
  /** Undefined once input has ended, when a prompt would wake it again and keep the program from exiting. */
  #editor: Interface | undefined;

  print(text: string): void {
    if (text === "") return;
    const editor = this.#editor?.terminal ? this.#editor : undefined;
    if (editor !== undefined) {
      clearLine(process.stdout, 0);
      cursorTo(process.stdout, 0);
    }
    console.log(text);
    editor?.prompt(true);
  }

  /** Each line that is not blank, trimmed. */
  async *lines(prompt: () => string): AsyncGenerator<string> {
    const editor = createInterface({ input: process.stdin, output: this.isInteractive ? process.stdout : undefined });
    this.#editor = editor.once("close", () => {
      this.#editor = undefined;
      // Ctrl+C and Ctrl+D leave the cursor after the prompt.
      if (editor.terminal) console.log();
    });
    const ask = (): void => {
      this.#editor?.setPrompt(prompt());
      this.#editor?.prompt(true);
    };
    try {
      ask();
      for await (const typed of editor) {
        const line = typed.trim();
        if (line !== "") {
          if (!this.isInteractive) console.log(prompt() + line);
          yield line;
        }
        ask();
      }
    } finally {
      this.#editor?.close();
    }
  }
}
