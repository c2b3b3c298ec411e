// What sets words apart from a damaged row. When in doubt, a line is a row.

const TILE_RUNS = /[./\\|-]+/g;
/** The marks of `// Day 16` and of `--- Day 16 ---`. */
const DECORATION = /^(-+|\/{2,3}|\/\*+)\s|\s(-+|\*+\/)$/g;
const BRICK_SIGNS = [
  /\b\d.*~|~.*\b\d/,
  /^-?\d+\s*([,;\t]|<-)/,
  /\b\d+\s*[,;\t]\s*-?\d+\s*[,;\t]\s*-?\d/,
  /^([^\p{L}\d]*\d+\b){4}/u,
];

const PROMPTS = [
  // me@box:~/aoc$, [me@box aoc]$ and me@box aoc %, perhaps after (venv)
  /^(\(\S+\) )?\[?[a-z_][\w.-]*@[\w.-]+[: ].*?[$#%>](\s|$)/i,
  // The first line of Git Bash's
  /^[\w.+-]+@[\w.-]+ (MINGW|MSYS|UCRT)/,
  // PS C:\aoc> and C:\aoc>
  /^(\(\S+\) )?(PS [/A-Z]|[A-Z]:\\)[^>]*>/,
  // $, ❯ and ~/aoc $, before a command or nothing
  /^(~(\/\S*)? ?)?[$%❯➜λ]\s*$|^(~(\/\S*)? ?)?[$%❯➜λ]\s+[~.\w/-]*[a-z]/,
];

export function isPrompt(line: string): boolean {
  return PROMPTS.some((prompt) => prompt.test(line));
}

export function looksLikeBrick(line: string): boolean {
  return BRICK_SIGNS.some((sign) => sign.test(line));
}

function tileRuns(line: string): string[] {
  return line.replace(DECORATION, '').match(TILE_RUNS) ?? [];
}

/** Whether a line holds enough of a row, of either day, that skipping it could lose data. */
function holdsData(line: string): boolean {
  return looksLikeBrick(line) || tileRuns(line).some((run) => run.length > 3);
}

export function isProse(line: string): boolean {
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  const startsAsRow = /^[./\\|-]/.test(line.replace(DECORATION, ''));
  const hasWords = letters >= 3 || /^#+ \w/.test(line);
  return hasWords && letters >= tileRuns(line).join('').length && !startsAsRow && !holdsData(line);
}

/** Prose can still be a damaged row of a narrow grid, which shows only once the width is known. */
export function couldBeGridRow(line: string, width: number): boolean {
  const runs = tileRuns(line);
  const bare = line.replace(/^\[?r?["']|["'],?$/g, '');
  if (!/\s/.test(bare) && (bare.length === width || /[./\\|-]$/.test(bare))) return true;
  const tiles = runs.join('').length;
  return tiles >= Math.max(1, width - 1) || runs.some((run) => 2 * run.length > width);
}
