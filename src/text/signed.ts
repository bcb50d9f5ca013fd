/** A modifier as a sheet writes it: `+2`, `+0`, `-1`. */
export function signed(number: number): string {
  return number < 0 ? String(number) : `+${number}`;
}
