/** Keeps the last result of a pure function, for as long as what it rests on is the same. */
export class Memo<T> {
  #last?: { inputs: readonly unknown[]; value: T };

  get(inputs: readonly unknown[], workOut: () => T): T {
    const last = this.#last;
    if (last && inputs.every((input, at) => input === last.inputs[at])) return last.value;
    const value = workOut();
    this.#last = { inputs, value };
    return value;
  }
}
