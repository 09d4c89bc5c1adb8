/** Something that the libraries refuse, with the message that Java gives. */
export class GomokuError extends Error {
  override readonly name = "GomokuError";

  /** For a refused move or action, Java's constant in lower case, such as `double-three`. */
  readonly reason: string | undefined;

  constructor(message: string, reason?: string) {
    super(message);
    this.reason = reason;
  }
}

/** Returns the options, unless one is unknown: a misspelt limit would otherwise be no limit. */
export function checked<T extends object>(options: T, known: readonly (keyof T & string)[]): T {
  const given: unknown = options;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new TypeError(`expected an object with options such as ${known.join(", ")}`);
  }
  const unknown = Object.keys(given).find((name) => !known.some((option) => option === name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option '${unknown}': use ${known.join(", ")}`);
  }
  return options;
}
