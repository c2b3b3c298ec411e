import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/core/analyse.ts';
import { decodeText } from '../../../src/core/input/decode.ts';
import { solve } from '../../../src/core/solve.ts';
import cases from './fixtures/cases.json';
import { BRICK_ROWS, GRID_ROWS, lines, refusal } from './support.ts';

type Rewrites = Record<string, (rows: string[]) => string>;

const escape = (row: string) => row.replaceAll('\\', '\\\\');
const numbered = (rows: string[], margin: (number: number) => string) =>
  lines(rows.map((row, index) => margin(index + 1) + row));
const FENCE = '```';

const WHITE_SPACE: Rewrites = {
  CRLF: (rows) => `${rows.join('\r\n')}\r\n`,
  CR: (rows) => rows.join('\r'),
  'CRLF converted twice': (rows) => rows.join('\r\r\n'),
  'mixed line ends': (rows) =>
    rows.map((row, index) => row + ['\r\n', '\n', '\r'][index % 3]).join(''),
  'Unicode line separators': (rows) => rows.join('\u2028'),
  'a byte-order mark': (rows) => `\ufeff${lines(rows)}`,
  'blank lines around': (rows) => `\n \n${lines(rows)}\n\t\n`,
  'double spacing': (rows) => rows.join('\n\n'),
  'uneven indentation': (rows) => lines(rows.map((row, index) => ' \t'.repeat(index) + row)),
  'trailing, no-break and zero-width spaces': (rows) =>
    lines(rows.map((row) => `\xa0${row} \u200b`)),
};

const WRAPPINGS: Rewrites = {
  'a fence': (rows) => lines([`${FENCE}text`, ...rows, FENCE]),
  'a fence of tildes': (rows) => lines(['~~~', ...rows, '~~~']),
  'a fence on the same lines': (rows) => FENCE + rows.join('\n') + FENCE,
  'a chat message': (rows) => lines(['Here is my input:', '', FENCE, ...rows, FENCE, 'Thanks!']),
  'a title': (rows) => lines(['Day 16', ...rows]),
  'a heading': (rows) => lines(['# Day 22: Sand Slabs', '', ...rows]),
  "the puzzle's title": (rows) => lines(['--- Day 16: The Floor Will Be Lava ---', ...rows]),
  'a comment': (rows) => lines(['// Advent of Code, December 22, 2023', ...rows]),
  'an address': (rows) => lines(['https://adventofcode.com/2023/day/16/input', ...rows]),
  'a shell prompt': (rows) => lines(['$ cat ./input.txt', ...rows]),
  'column names': (rows) => lines(['x1,y1,z1~x2,y2,z2', ...rows]),
  'a quoted title': (rows) => lines(['"My input"', ...rows]),
  'an underlined title': (rows) => lines(['Day 16', '------', ...rows]),
  'a title and a rule': (rows) => lines(['Day 16', '======', '', '---', '', ...rows]),
  'front matter': (rows) => lines(['---', 'title: input', '---', ...rows]),
  'a full prompt': (rows) => lines(['me@box:~/aoc$ cat input.txt', ...rows]),
  'prompts above and below': (rows) =>
    lines(['(venv) me@box:~/aoc/2023$ cat ../../22.txt', ...rows, 'me@box:~/aoc/2023$ ']),
  'a prompt glued to the last row': (rows) => `${rows.join('\n')}[me@box day16]$ `,
  "PowerShell's prompt": (rows) =>
    lines(['PS C:\\aoc\\2023> cat .\\in.txt', ...rows, 'PS C:\\aoc>']),
  'quoting as in mail': (rows) => lines(['Sam wrote:', '>', ...rows.map((row) => `> ${row}`), '>']),
  'quoting twice over': (rows) => rows.map((row) => `> > ${row}`).join('\r\n'),
  'quoting without a space': (rows) => lines(rows.map((row) => `>${row}`)),
  'a quoted fence': (rows) => lines([FENCE, ...rows, FENCE].map((row) => `> ${row}`)),
  'comment marks': (rows) => lines(rows.map((row) => `// ${row}`)),
  "Git Bash's prompt": (rows) =>
    lines(['me@PC MINGW64 ~/aoc/2023 (main)', '$ cat in.txt', ...rows]),
  'line numbers and a bare rule': (rows) => numbered(rows, (number) => `${number}|`),
  bullets: (rows) => lines(rows.map((row) => `- ${row}`)),
  "cat's line numbers": (rows) => numbered(rows, (number) => `${String(number).padStart(6)}\t`),
  "grep's line numbers": (rows) => numbered(rows, (number) => `${number}:`),
  "an editor's line numbers": (rows) => numbered([...rows, ''], (number) => `${number + 94} `),
  'ruled line numbers': (rows) => numbered(rows, (number) => ` ${number} | `),
  'a numbered list': (rows) => numbered(rows, (number) => `${number}. `),
  "Scala's margins": (rows) => `val input =\n  """${rows.join('\n    |')}\n    |""".stripMargin`,
  "Scala's margins from the first row": (rows) =>
    `val input = """|${rows.join('\n  |')}""".stripMargin.split("\\n").toList`,
  "Kotlin's margins": (rows) => `val input = """\n  |${rows.join('\n  |')}\n""".trimMargin()`,
  'empty cells and rows': (rows) =>
    lines([',,,', ...rows.map((row) => `${row},,`).toSpliced(3, 0, ',,,'), ',,,', ',,,']),
  'quoted cells beside empty ones': (rows) => lines([...rows.map((row) => `"${row}",""`), '"",""']),
  'quoted cells': (rows) =>
    lines([...rows.map((row) => `"${row.replaceAll(',', '","')}"`), ',,,,']),
  'rows joined by spaces': (rows) => rows.join(' '),
  'a JSON list': (rows) => JSON.stringify(rows),
  'an indented JSON document': (rows) => JSON.stringify({ rows }, null, 2),
  'a JSON string': (rows) => JSON.stringify(lines(rows)),
  'a JSON string with CRLF': (rows) => JSON.stringify({ input: rows.join('\r\n') }),
  'a string without its quotes': (rows) => rows.map(escape).join('\\n'),
  'a string with single backslashes': (rows) => `"${rows.join('\\n')}"`,
  'a Python list': (rows) => lines(['input = [', ...rows.map((row) => `  '${escape(row)}',`), ']']),
  'a list of raw strings': (rows) => `rows = [${rows.map((row) => `r"${row}"`).join(', ')}]`,
  'unquoted rows in brackets': (rows) => lines(['input = [', ...rows, ']']),
  'quoted lines': (rows) => lines(rows.map((row) => `"${row}"`)),
  'joined strings': (rows) =>
    `String s = ${rows.map((row) => `"${escape(row)}\\n"`).join(' +\n')};`,
  'a Python block': (rows) => `data = r"""\n${lines(rows)}""".strip().split("\\n")`,
  'a Rust raw string': (rows) => `let input = r#"${rows.join('\n')}"#;`,
  'a continued Rust string': (rows) => `let s = "\\\n${rows.map(escape).join('\\n\\\n  ')}";`,
  'a C++ raw string': (rows) => `auto input = R"(\n${lines(rows)})";`,
  'a default export': (rows) => `export default \`${rows.map(escape).join('\n')}\`;`,
  'a comma after each row': (rows) => rows.join(',\n'),
  'a template literal': (rows) => `const input = \`\n${lines(rows.map(escape))}\`;`,
  'doubled backslashes under a title': (rows) => lines(['Input', ...rows.map(escape)]),
};

describe.each([
  ['a grid', GRID_ROWS, { day: 16, part1: 46, part2: 51 }],
  ['bricks', BRICK_ROWS, { day: 22, part1: 5, part2: 7 }],
])('%s', (_, rows, answers) => {
  test('clean text needs no rewriting, with or without a final newline', () => {
    for (const text of [lines(rows), rows.join('\n')]) {
      expect(solve(text)).toMatchObject({ ...answers, notices: [] });
      expect(analyse(text)).not.toHaveProperty('cleanText');
    }
  });

  test.each(Object.entries(WHITE_SPACE))('with %s reads without a notice', (_, rewrite) => {
    const expected = { ...answers, notices: [], cleanText: lines(rows) };
    expect(analyse(rewrite(rows))).toMatchObject(expected);
  });

  test.each(Object.entries(WRAPPINGS))('with %s reads with a notice', (_, rewrite) => {
    const analysis = analyse(rewrite(rows));
    expect(analysis).toMatchObject({ ...answers, cleanText: lines(rows) });
    expect(analysis.notices).not.toEqual([]);
  });

  test('a file may be UTF-8 or, with a byte-order mark, UTF-16', () => {
    const text = `\ufeff${rows.join('\r\n')}`;
    const utf16 = () => Buffer.from(text, 'utf16le');
    for (const bytes of [Buffer.from(text), utf16(), utf16().swap16()]) {
      expect(solve(decodeText(bytes))).toMatchObject(answers);
    }
  });
});

test.each([
  ['spaces around numbers', ' 1 , 0,\t1 ~ 1, 2 ,1', []],
  ['semicolons', '1;0;1~1; 2;1', ['Read semicolons as commas.']],
  ['tabs', '1\t0\t1~1\t2\t1', ['Read tabs as commas.']],
  ['a label', '1,0,1~1,2,1   <- A', ['Skipped the labels, such as "<- A".']],
  ['a label after a comma', '1,0,1~1,2,1,A', ['Skipped the labels, such as "<- A".']],
  ['a label after a space', '1,0,1~1,2,1 b12', ['Skipped the labels, such as "<- A".']],
  ['a comment', '1,0,1~1,2,1  # brick 0', ['Skipped the labels, such as "<- A".']],
  ['quotes around its middle cell', '1,0,"1~1",2,1', ['Skipped the quotes around cells.']],
])('a brick may have %s', (_, text, notices) => {
  expect(analyse(text)).toMatchObject({ cleanText: '1,0,1~1,2,1\n', notices });
});

test('a notice quotes the skipped title and gives its line', () => {
  expect(solve('\nDay 16\n..\n').notices).toEqual(['Skipped line 2, "Day 16".']);
});

test('a blank line within a grid gets a notice', () => {
  expect(solve(lines(GRID_ROWS.toSpliced(3, 0, '')))).toMatchObject({
    part1: 46,
    notices: [expect.stringContaining('from line 5')],
  });
});

test('a mark may be glued to every brick, but a minus sign is no mark', () => {
  expect(analyse(lines(BRICK_ROWS.map((row) => `//${row}`))).cleanText).toBe(lines(BRICK_ROWS));
  expect(refusal('- 1,0,1~1,0,1\n-2,0,1~2,0,1\n').line).toBe(1);
});

test('x that counts up before a tab is no line number', () => {
  expect(analyse('1\t0\t1~1\t0\t1\n2\t0\t1~2\t0\t1\n').cleanText).toBe(
    '1,0,1~1,0,1\n2,0,1~2,0,1\n',
  );
});

describe('where every row has equally many pairs of backslashes', () => {
  const rows = ['\\\\.', '.\\\\'];
  const [literal, halved] = [lines(rows), '\\.\n.\\\n'];

  test.each([
    ['plain rows keep them', ` ${literal}`, literal],
    ['raw strings keep them', `[r"${rows[0]}", r"${rows[1]}"]`, literal],
    ['a list of strings halves them', `["${rows[0]}", "${rows[1]}"]`, halved],
    ['a string with escaped line ends halves them', `"${rows.join('\\n')}"`, halved],
  ])('%s', (_, text, cleanText) => {
    expect(analyse(text).cleanText).toBe(cleanText);
  });

  test('other quotes are ambiguous', () => {
    expect(refusal(`\`${literal}\``).message).toContain('one mirror or two');
  });
});

test('a first row of dashes is a row', () => {
  expect(analyse(' ---\n ...\n').cleanText).toBe('---\n...\n');
  expect(analyse(`Day 16\n${FENCE}\n---\n...\n${FENCE}`).cleanText).toBe('---\n...\n');
});

test('bricks know their lines, or their positions once two share a line', () => {
  const [a, b, c] = BRICK_ROWS;
  const brickLines = (text: string) => Array.from(analyse(text).brickLines);
  expect(brickLines(lines([a, b, c]))).toEqual([1, 2, 3]);
  expect(brickLines(`Day 22\r\n\r\n${a}\r\n\r\n${b}\r\n\r\n${c}`)).toEqual([3, 5, 7]);
  expect(brickLines(`\n\n${a}\n${b} ${c}`)).toEqual([1, 2, 3]);
});

test.each(cases)('known case $name', ({ input, refused, day, part1, part2 }) => {
  if (refused) expect(refusal(input).line).toBeGreaterThan(0);
  else expect(solve(input)).toMatchObject({ day, part1, part2 });
});
