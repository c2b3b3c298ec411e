/** The only kind of address from which the sandbox may load a script. */
export function scriptUrl(script: string): string {
  // Without a name, every line of a stack trace would hold the whole script.
  const named = `${script}\n//# sourceURL=sandbox.js`;
  return `data:text/javascript;charset=utf-8,${named.replace(/[%#?\t\n\r]/g, encodeURIComponent)}`;
}
