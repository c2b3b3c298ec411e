export const DEFAULT_PORT = 1622;

export const HELP = `Beams & Bricks: see, solve and debug Advent of Code 2023, days 16 and 22.

Usage
  beams-and-bricks [--port N]
      Serve the app on 127.0.0.1 and print its address. The default port is ${DEFAULT_PORT},
      or the next free one; 0 picks any.

  beams-and-bricks solve FILE [--json]
      Print both answers. The day is recognised from the text.

  beams-and-bricks shrink FILE --part N [--match REGEX] [--timeout SECONDS] -- COMMAND...
      Print a tiny input on which your program is still wrong. COMMAND runs without
      a shell, with the input on standard input, or in a temporary file in place of {}.
      --part N           the part that the program answers: 1 or 2
      --match REGEX      where its answer is (default: the last whole number printed)
      --timeout SECONDS  for each run (default: three times the first run, at least 2)

  beams-and-bricks --help | --version

FILE may be - for standard input.
Exit status: 0 on success, 1 for bad input, 2 for a wrong call.

Example
  beams-and-bricks shrink input.txt --part 2 -- python3 day22.py {}`;
