/** Repeats its last result for as long as the arguments stay the same. */
export function memoLast<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, at) => input === inputs[at]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

/** Computes once for each object, and lets go when the object does. */
export function memoEach<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key)!;
  };
}
