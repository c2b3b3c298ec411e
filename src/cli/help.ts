export const DEFAULT_PORT = 1622;

export const HELP = `Beams & Bricks: see, solve and debug Advent of Code 2023, days 16 and 22.

Usage
  beams-and-bricks [--port N]
      Serve the app on 127.0.0.1 and print its address. The default port is ${DEFAULT_PORT},
      or the next free one; 0 picks any.

  beams-and-bricks solve FILE [--json]
      Print both answers. The day is recognised from the text.

  beams-and-bricks shrink FILE [OPTIONS] [--] COMMAND...
      Find the bug in your program: print a tiny input on which it fails. FILE is your
      puzzle input. COMMAND runs without a shell, in a temporary copy of your project
      where FILE is replaced. The input is also on standard input, and {} is its path.
      --part N           judge only part 1 or 2 (default: each that it answers)
      --match REGEX      where its answer is (default: learnt from its output)
      --timeout SECONDS  for each run (default: follows the program's own pace)
      --watch            look again whenever you save a source file
      --allow-network    do not stop a program that goes online, nor hide session tokens

  beams-and-bricks --help | --version

FILE may be - for standard input.
Exit status: 0 on success, 1 for bad input or a program that cannot be judged,
2 for a wrong call.

Example
  beams-and-bricks shrink input.txt python3 day22.py`;
