import { type Context, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Visitor } from "../../features/desk/shapes.ts";
import { type ApiError, type CallApi, PLAYER_SIGNED_OUT, useApi } from "../shell/api.ts";
import type { PartProps } from "../shell/route.ts";

export const VisitorContext: Context<Visitor> = createContext<Visitor>({ id: "", name: "", identities: [] });

/** Who is signed in, for any part behind the gate. */
export function useVisitor(): Visitor {
  return useContext(VisitorContext);
}

interface Known {
  readonly state: "checking" | "in" | "out";
  /** It outlasts a session that ends by itself, so that what they were editing is there when they are back. */
  readonly visitor?: Visitor;
  readonly problem?: ApiError;
}

export interface PlayerSession extends Known {
  check(): void;
  signIn(secret: string): void;
  signOut(): void;
}

/** Each part has a gate of its own, and all of them show this one session. */
let known: Known = { state: "checking" };
let latest: Promise<unknown> | undefined;
const listeners = new Set<(now: Known) => void>();

function tell(now: Known): void {
  known = now;
  for (const listener of listeners) listener(now);
}

addEventListener(PLAYER_SIGNED_OUT, () => tell({ ...known, state: "out" }));
addEventListener("hashchange", () => known.state === "in" && known.problem && tell({ ...known, problem: undefined }));

/** A link that is opened twice is refused, though the browser may be signed in by the first time. */
function learn(call: CallApi, secret?: string): void {
  latest = Promise.resolve(latest).then(async () => {
    let problem: ApiError | undefined;
    if (secret !== undefined) await call("POST", "/desk/session", { secret }).catch((error) => (problem = error));
    await call<Visitor>("GET", "/desk/session").then(
      (visitor) => tell({ state: "in", visitor, problem }),
      (error: ApiError) =>
        tell({ ...known, state: "out", problem: problem ?? (error.code === "playerSignedOut" ? undefined : error) }),
    );
  });
}

/** A link carries its secret in the fragment, which no server or proxy sees. It leaves the address once it is read. */
export function usePlayerSession({ params, update }: PartProps): PlayerSession {
  const call = useApi();
  const [session, setSession] = useState(known);
  const linked = params.get("pass") ?? undefined;
  useEffect(() => {
    listeners.add(setSession);
    setSession(known);
    return (): void => void listeners.delete(setSession);
  }, []);
  useEffect(() => {
    if (linked !== undefined) update({ pass: undefined });
    if (linked !== undefined || latest === undefined) learn(call, linked);
  }, [linked]);
  return {
    ...session,
    check: (): void => learn(call),
    signIn: (secret: string): void => learn(call, secret),
    signOut(): void {
      call("DELETE", "/desk/session").then(
        () => tell({ state: "out" }),
        (problem: ApiError) => tell(problem.code === "playerSignedOut" ? { state: "out" } : { ...known, problem }),
      );
    },
  };
}
