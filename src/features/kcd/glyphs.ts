const FACES = "⚀⚁⚂⚃⚄⚅";

export function showFaces(faces: readonly number[]): string {
  return faces.map((face) => FACES.charAt(face - 1)).join(" ");
}

/** Each die after its position: `[1]⚀ [2]⚂`. With `only`, just the dice at those positions. */
export function showRoll(roll: readonly number[], only?: readonly number[]): string {
  return roll
    .map((face, index) => `[${index + 1}]${showFaces([face])}`)
    .filter((_die, index) => only?.includes(index + 1) ?? true)
    .join(" ");
}
