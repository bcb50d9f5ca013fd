export const SHORTEST_KEY = 16;

const LONG_ENOUGH = new RegExp(`^.{${SHORTEST_KEY}}`, "su");

/** The key that signs the operator in and encrypts what they paste. Undefined if it is unset or too short to trust. */
export function operatorKeyOf({ OPERATOR_KEY }: { readonly OPERATOR_KEY?: string }): string | undefined {
  const key = String(OPERATOR_KEY ?? "").trim();
  return LONG_ENOUGH.test(key) ? key : undefined;
}
