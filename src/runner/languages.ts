import { extensionOf } from './program.ts';
import type { RuntimeName } from './runtimes.ts';

export interface Language {
  name: string;
  /** The first is given to pasted code. */
  extensions: string[];
  /** Tells pasted code in this language from that in any later one. */
  mark: RegExp;
  /** Absent when only the terminal can run it. */
  runtime?: RuntimeName;
  /** How a terminal runs the file, with FILE for its path. */
  command: string;
}

const language = (
  name: string,
  extensions: string,
  command: string,
  mark: RegExp,
  runtime?: RuntimeName,
): Language => ({
  name,
  extensions: extensions.split(' '),
  command,
  mark,
  runtime,
});

const PYTHON = language(
  'Python',
  'py',
  'python3 FILE',
  /^\s*(def \w+\(.*:|from [\w.]+ import |import [\w., ]+$|(for|while|with) [^(].*:\s*$)/m,
  'Python',
);

const LANGUAGES: Language[] = [
  language('Rust', 'rs', 'cargo run --release', /^\s*((pub )?fn \w+[(<]|use std::)/m),
  language('Go', 'go', 'go run FILE', /^(package \w+$[^]*^func |func main\(\))/m),
  language(
    'C++',
    'cpp cc cxx',
    'sh -c "c++ -O2 FILE -o a.out && ./a.out"',
    /^#include\s*<[\w/+]+(\+\.h)?>/m,
  ),
  language('C', 'c', 'sh -c "cc -O2 FILE -o a.out && ./a.out"', /^#include\s*[<"]/m),
  language('C#', 'cs', 'dotnet run', /^using System|\bConsole\.Write/m),
  language(
    'Kotlin',
    'kt',
    'sh -c "kotlinc FILE -include-runtime -d a.jar && java -jar a.jar"',
    /^fun \w+\(/m,
  ),
  language('Java', 'java', 'java FILE', /^import java\.|\bSystem\.out\.print/m),
  language('Haskell', 'hs', 'runghc FILE', /^(main :: IO|import (qualified )?Data\.)/m),
  language('Ruby', 'rb', 'ruby FILE', /^\s*puts[ (][^=]|\bdo \|\w.*\|\s*$/m),
  language('PHP', 'php', 'php FILE', /^<\?php/),
  PYTHON,
  language(
    'TypeScript',
    'ts mts cts',
    'npx tsx FILE',
    /: (number|string|boolean)\b|^(export )?(interface|enum|type) \w+/m,
    'JavaScript',
  ),
  language(
    'JavaScript',
    'js mjs cjs',
    'node FILE',
    /^\s*(const|let|var|function) |\bconsole\.log\(/m,
    'JavaScript',
  ),
];

/** Enough of a text to tell its language. */
const LENGTH_READ = 20_000;

const UNKNOWN = language('this kind of file', '', './FILE', /$^/);

export function languageOf(path: string): Language {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path))) ?? UNKNOWN;
}

export function isSource(path: string): boolean {
  return languageOf(path) !== UNKNOWN;
}

export function guessLanguage(source: string): Language {
  return LANGUAGES.find(({ mark }) => mark.test(source.slice(0, LENGTH_READ))) ?? PYTHON;
}

export function looksLikeCode(text: string): boolean {
  return LANGUAGES.some(({ mark }) => mark.test(text.slice(0, LENGTH_READ)));
}
