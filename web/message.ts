/** Text for the user, not yet in any language: a catalogue key and its placeholders' values. */
export interface Message {
  key: string;
  values: [string, string][];
}

export function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "key" in value && "values" in value;
}

/** A failure whose cause can be told to the user in their language. */
export class Problem extends Error implements Message {
  readonly values: [string, string][];

  constructor(
    readonly key: string,
    values: Record<string, string> = {},
  ) {
    super(key);
    this.values = Object.entries(values);
  }
}
