import { useEffect, useState } from "preact/hooks";

/** The parts, by whom they are for: anyone, a player who signs in from chat, and the operator. */
export const AREAS = {
  dice: ["roll", "odds", "experiment", "bot", "seal", "commands"],
  desk: ["cards", "import", "logs", "table"],
  operator: ["setup"],
} as const;

export const PARTS = [...AREAS.dice, ...AREAS.desk, ...AREAS.operator] as const;

export type Part = (typeof PARTS)[number];

/** What a link restores of one part: `#odds?e=2d6&e=3d6`. */
export type View = Readonly<Record<string, string | readonly string[] | undefined>>;

export interface PartProps {
  readonly params: URLSearchParams;
  /** Changes these parameters and keeps the others. Undefined removes one. */
  update(changes: View): void;
}

interface Route {
  readonly part: Part;
  /** The parameters of every part that has been opened so far. */
  readonly opened: ReadonlyMap<Part, URLSearchParams>;
}

export function linkTo(part: Part, params: URLSearchParams | undefined): string {
  const query = params?.toString().replaceAll("+", "%20") ?? "";
  return query === "" ? `#${part}` : `#${part}?${query}`;
}

export function withChanges(changes: View, params?: URLSearchParams): URLSearchParams {
  const changed = new URLSearchParams(params);
  for (const [name, values] of Object.entries(changes)) {
    changed.delete(name);
    for (const value of [values ?? []].flat()) changed.append(name, value);
  }
  return changed;
}

function follow(opened: Route["opened"]): Route {
  const [name, ...query] = location.hash.slice(1).split("?");
  const part = PARTS.find((each) => each === name) ?? "roll";
  // In a link written by hand, `d20+5` is a sum. Read as a space, its + would turn the 5 into a reason.
  const params = new URLSearchParams(query.join("?").replaceAll("+", "%2B"));
  return { part, opened: new Map(opened).set(part, params) };
}

/** Safari throws at the 100th change of address in 10 seconds, which typing could reach. */
const ADDRESS_DELAY_MS = 200;

export function useRoute(): Route & { update(part: Part, changes: View): void } {
  const [route, setRoute] = useState(() => follow(new Map()));
  useEffect(() => {
    const onChange = (): void => setRoute(({ opened }) => follow(opened));
    addEventListener("hashchange", onChange);
    onChange();
    return (): void => removeEventListener("hashchange", onChange);
  }, []);
  const link = linkTo(route.part, route.opened.get(route.part));
  useEffect(() => {
    const from = location.hash;
    const timer = setTimeout(() => {
      if (location.hash === from && link !== (from || "#roll")) history.replaceState(null, "", link);
    }, ADDRESS_DELAY_MS);
    return (): void => clearTimeout(timer);
  }, [link]);
  const update = (part: Part, changes: View): void =>
    setRoute((now) => ({ ...now, opened: new Map(now.opened).set(part, withChanges(changes, now.opened.get(part))) }));
  return { ...route, update };
}
