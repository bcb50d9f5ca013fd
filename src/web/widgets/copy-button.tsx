import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type Part } from "../shell/route.ts";

const CONFIRMATION_MS = 2000;

export function CopyButton({ text, label }: { readonly text: string; readonly label: string }): JSX.Element {
  const voice = useVoice();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return (): void => clearTimeout(timer);
  }, [copied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // There is no clipboard over plain HTTP, and chat apps' own browsers may refuse it.
      prompt(voice.say(pageText.copyByHand), text);
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {copied ? voice.say(pageText.copied) : label}
    </button>
  );
}

export function CopyLink({ part, params }: { readonly part: Part; readonly params: URLSearchParams }): JSX.Element {
  return (
    <CopyButton text={new URL(linkTo(part, params), location.href).href} label={useVoice().say(pageText.copyLink)} />
  );
}
