import { useEffect, useState } from "preact/hooks";
import type { LogEvent } from "../../core/store/log-events.ts";
import type { LogCover, LogPart } from "../../features/log/reading.ts";
import { type ApiError, useApi } from "../shell/api.ts";

export interface LoadedLog {
  /** The first part as soon as it arrives, and then all that could be read. */
  readonly read?: LogPart;
  readonly partsRead: number;
  readonly isWhole?: boolean;
  readonly error?: ApiError;
  /** How many parts there are to read. */
  readonly parts: number;
  /** How many entries the log has gained since it was read. They are fetched only on request, since a part costs many rows. */
  readonly newer: number;
  retry(): void;
  catchUp(): void;
}

function joined(parts: readonly LogPart[]): LogPart {
  const events: LogEvent[] = parts.flatMap((part) => part.events).sort((a, b) => a.at - b.at);
  return { events, keys: Object.assign({}, ...parts.map(({ keys }) => keys)) };
}

/** Fetches a log part by part. After a failure it goes on from the part that failed. */
export function useLog(latest: LogCover, pathOf: (part: number) => string): LoadedLog {
  const call = useApi();
  const [cover, setCover] = useState(latest);
  const [parts] = useState<LogPart[]>([]);
  const [state, setState] = useState<Pick<LoadedLog, "read" | "partsRead" | "isWhole" | "error">>({ partsRead: 0 });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    const fetchRest = async (): Promise<void> => {
      while (parts.length < cover.parts) {
        const part = await call<LogPart>("GET", pathOf(parts.length));
        if (!wanted) return;
        const partsRead = parts.push(part);
        setState(({ read }) => ({ read: read ?? part, partsRead }));
      }
    };
    const settle = (error?: ApiError): unknown =>
      wanted && setState({ read: joined(parts), partsRead: parts.length, isWhole: error === undefined, error });
    fetchRest().then(() => settle(), settle);
    return (): void => {
      wanted = false;
    };
  }, [round, cover]);
  const catchUp = (): void => {
    // New entries begin in what was the last part.
    const partsRead = parts.length - parts.splice(Math.max(0, cover.parts - 1)).length;
    setState(({ read }) => ({ read, partsRead }));
    setCover(latest);
  };
  const retry = (): void => setRound((count) => count + 1);
  return { ...state, parts: cover.parts, newer: latest.entries - cover.entries, retry, catchUp };
}
