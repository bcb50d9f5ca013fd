import { type CliText, cliText } from "./messages.ts";

/** Ends the program with a reason and no stack trace. */
export class Failure extends Error {
  readonly explain: (say: CliText) => string;

  constructor(explain: (say: CliText) => string) {
    super(explain(cliText.en));
    this.explain = explain;
  }
}
