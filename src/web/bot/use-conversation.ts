import { useEffect, useState } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { Conversation, type Seat, type Utterance } from "./conversation.ts";
import { findExample } from "./example.ts";

interface Conversing {
  readonly conversation: Conversation;
  say(utterance: Utterance, seat: Seat): Promise<void>;
  restart(): void;
}

/**
 * There is a conversation for each language, since the players' names and the bot's default language go with it.
 * An example has one of its own, and leaves the visitor's as it was.
 */
export function useConversation(exampleId: string | null): Conversing {
  const voice = useVoice();
  const [{ kept }, setState] = useState({ kept: new Map<string, Conversation>() });
  const redraw = (): void => setState({ kept });
  const key = JSON.stringify([voice.locale, exampleId]);
  const conversation =
    kept.get(key) ?? new Conversation(voice.locale, exampleId === null ? undefined : findExample(exampleId, voice));
  kept.set(key, conversation);
  useEffect(() => {
    // An example's table is not kept once it is left.
    return (): void => void (exampleId !== null && kept.delete(key));
  }, [key]);
  return {
    conversation,
    async say(utterance, seat): Promise<void> {
      await conversation.say(utterance, seat);
      redraw();
    },
    restart(): void {
      kept.delete(key);
      redraw();
    },
  };
}
