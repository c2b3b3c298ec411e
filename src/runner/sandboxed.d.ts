/** See tools/pyodideSandbox.ts. */
declare module '*?sandboxed' {
  const script: string;
  export default script;
}
