/** The part of the package that is used. It ships no types. */
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: "closeTag", listener: (name: string) => void): void;
    on(event: "text", listener: (text: string, decode: Decode) => void): void;
    /** Throws if the XML is broken. */
    parse(xml: string): void;
  }
}
