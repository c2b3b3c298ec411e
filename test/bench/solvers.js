export function loadLibrary() {
  return import(new URL('../../dist/library/index.js', import.meta.url).href);
}

/** A function from text to both answers: `ours`, as built, or the `rival`, advent-of-code-wasm. */
export async function loadSolver(name, day) {
  if (name === 'rival') {
    const { default: wasm } = await import('advent-of-code-wasm');
    return (text) => [1, 2].map((part) => Number(wasm.solve(2023, day, part, text)));
  }
  const { solve } = await loadLibrary();
  return (text) => {
    const { part1, part2 } = solve(text);
    return [part1, part2];
  };
}
