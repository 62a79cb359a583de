/** A value that is computed when it is first wanted, after the values that it needs. Chains can be very deep. */
export class Lazy<T> {
  private result?: { value: T };

  constructor(
    private readonly compute: () => T,
    private readonly needs: Lazy<T>[] = [],
  ) {}

  get(): T {
    const pending: Lazy<T>[] = this.result ? [] : [this];
    for (let top = pending.at(-1); top; top = pending.at(-1)) {
      const missing = top.needs.find(({ result }) => !result);
      if (missing) {
        pending.push(missing);
      } else {
        top.result = { value: top.compute() };
        pending.pop();
      }
    }
    return (this.result as { value: T }).value;
  }
}
