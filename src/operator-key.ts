export const SHORTEST_KEY = 16;

/** The key that signs the operator in and encrypts what they paste. Undefined if it is unset or too short to trust. */
export function operatorKeyOf({ OPERATOR_KEY }: { readonly OPERATOR_KEY?: string }): string | undefined {
  const key = String(OPERATOR_KEY ?? "").trim();
  return [...key].length >= SHORTEST_KEY ? key : undefined;
}
