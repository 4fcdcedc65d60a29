import * as v from 'valibot';

/** One JSON value in the browser's storage, which may be blocked or full. */
export class Stored<Schema extends v.GenericSchema> {
  readonly #area: 'localStorage' | 'sessionStorage';
  readonly key: string;
  readonly #schema: Schema;

  constructor(area: 'localStorage' | 'sessionStorage', key: string, schema: Schema) {
    this.#area = area;
    this.key = key;
    this.#schema = schema;
  }

  get text(): string | null {
    try {
      return window[this.#area].getItem(this.key);
    } catch {
      return null;
    }
  }

  /** The value, unless there is none or it cannot be read. */
  read(): v.InferOutput<Schema> | undefined {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), this.#schema), this.text);
    return result.success ? result.output : undefined;
  }

  /** Tells whether the value was kept. */
  write(value: v.InferOutput<Schema>): boolean {
    try {
      window[this.#area].setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
