// Finds the ICU templates in the source without running it, since only the source has each message's declared parameters.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { parseSync, Visitor } from "rolldown/utils";
import { ROOT } from "../src/cli/project.ts";
import { parseTemplate } from "../src/core/messages/parse-template.ts";

export interface SourceMessage {
  /** The file, from the project's root. */
  readonly file: string;
  /** The names in its type argument. */
  readonly params: readonly string[];
  /** One for each language. A template that is worked out when the program runs is left out. */
  readonly templates: readonly string[];
}

function messagesIn(file: string, code: string): SourceMessage[] {
  const found: SourceMessage[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [texts], typeArguments }): void {
      if (callee.type !== "Identifier" || callee.name !== "message" || texts?.type !== "ObjectExpression") return;
      const declared = typeArguments?.params[0];
      const members = declared?.type === "TSTypeLiteral" ? declared.members : [];
      const values = texts.properties.flatMap((property) => (property.type === "Property" ? property.value : []));
      found.push({
        file,
        params: members.flatMap((member) =>
          "key" in member && member.key.type === "Identifier" ? member.key.name : [],
        ),
        templates: values.flatMap((text) =>
          text.type === "Literal" && typeof text.value === "string" ? text.value : [],
        ),
      });
    },
  }).visit(parseSync(file, code).program);
  return found;
}

export function sourceMessages(): SourceMessage[] {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  return files.sort().flatMap((name) => {
    const file = join("src", name);
    const code = readFileSync(join(ROOT, file), "utf8");
    return /\bmessage[<(]/.test(code) ? messagesIn(file, code) : [];
  });
}

/** The parameters that a template uses, in any of its branches. */
export function paramsUsed(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => paramsUsed(value))];
  });
}

/** The module that takes the place of `src/core/messages/precompiled.ts` in the Worker. A bad template fails the build. */
export function precompiledModule(): string {
  const templates = sourceMessages()
    .filter(({ file }) => !/^src[\\/](?:web|cli)[\\/]/.test(file))
    .flatMap((message) => message.templates.filter((template) => /[{']/.test(template)));
  const entries = [...new Set(templates)].map((template) => [template, JSON.stringify(parseTemplate(template))]);
  return `export const PRECOMPILED = new Map(${JSON.stringify(entries)});`;
}
