import { isEntry, writerOf, type Entry, type Key, type LogRecord } from '../../log/records.js';

/**
 * How far each writer's parts reach in each sheet and scene of a table. A table takes no entry that leaves a gap, so
 * that a checkpoint can cover everything up to any point.
 */
export class Runs {
  readonly #byKey = new Map<string, Map<string, number>>();
  readonly #base?: Runs;

  /** With a `base`, records can be tried out on top of it and leave it as it is. */
  constructor(base?: Runs) {
    this.#base = base;
  }

  add(record: LogRecord): void {
    if (isEntry(record)) {
      for (const [key, part] of Object.entries(record.parts))
        this.#raise(key, writerOf(record) ?? '', part?.n ?? 0);
    } else for (const [writer, run] of Object.entries(record.runs)) this.#raise(record.key, writer, run);
  }

  /** Whether an entry leaves no gap and, if it is an undo or redo, comes after what it is of. */
  continuesWith({ id, of, parts }: Entry): boolean {
    const reaches = (key: string, entry: string, place: number) =>
      place <= this.#runOf(key, writerOf({ id: entry }) ?? '');
    return Object.entries(parts).every(
      ([key, part]) => reaches(key, id, (part?.n ?? 0) - 1) && (!of || reaches(key, of, part?.of || 1)),
    );
  }

  of(key: Key): Record<string, number> {
    return Object.fromEntries(this.#byKey.get(key) ?? []);
  }

  #runOf(key: string, writer: string): number {
    return this.#byKey.get(key)?.get(writer) ?? (this.#base ? this.#base.#runOf(key, writer) : 0);
  }

  #raise(key: string, writer: string, run: number): void {
    const runs = this.#byKey.get(key) ?? new Map<string, number>();
    this.#byKey.set(key, runs.set(writer, Math.max(run, this.#runOf(key, writer))));
  }
}
