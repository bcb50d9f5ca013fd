/** Sets the key, and past `most` keys forgets the one that was set longest ago, which a Map lists first. */
export function setRecent<Value>(map: Map<string, Value>, key: string, value: Value, most: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > most) map.delete(map.keys().next().value ?? "");
}
