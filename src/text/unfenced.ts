/** What is pasted from a chat or a wiki may come with the fence of its code block. */
export function unfenced(typed: string): string {
  const inner = typed.trim();
  return inner.startsWith("```") && inner.endsWith("```")
    ? inner.slice(3, -3).replace(/^[a-z]{0,12}\r?\n/i, "")
    : typed;
}
