// Ways in which people get their input. Each program prints it back. `null` is a file that held an input.

const python = (source, others = {}) => ({ 'main.py': source, ...others });
const node = (source, others = {}) => ({ 'main.js': source, ...others });
const typescript = (source, others = {}) => ({ 'main.ts': source, ...others });

export const READERS = {
  'a file that it did not bring': python('print(open("C:\\\\aoc\\\\16.in").read())'),
  'the file that held its input': python('print(open("data/puzzle").read())', {
    'data/puzzle': null,
  }),
  'a path beside its source': python(
    'from pathlib import Path\nfile = Path(__file__).parent / "in.txt"\nassert file.exists() and file.is_file()\nprint(file.read_text())',
  ),
  'a file named like an example': python('print(open("test.txt").read())'),
  'the example first': python(
    'assert open("example.txt").read() == "EXAMPLE\\n"\nprint(open("input").read())',
  ),
  'a table that it brought': python(
    'assert open("turns.txt").read() == "NESW"\nprint(open("input.txt").read())',
    { 'turns.txt': 'NESW' },
  ),
  'a folder of its author’s, with tests': python(
    'import os, pytest\nos.chdir("/Users/me/aoc")\n@pytest.mark.parametrize("a", [1])\ndef test(a): pass\nprint(open("16.txt", "rb").read().decode())',
  ),
  'sys.stdin': python('import sys\nprint(sys.stdin.read())'),
  'open(0)': python('with open(0) as f: print(f.read())'),
  'input()': python('print(input()); print(input())'),
  'sys.argv': python('import sys\nprint(open(sys.argv[1]).read())'),
  'argparse with a file': python(
    'import argparse\np = argparse.ArgumentParser(); p.add_argument("f", type=open)\nprint(p.parse_args().f.read())',
  ),
  'argparse without one': python(
    'import argparse\nargparse.ArgumentParser().parse_args()\nprint(open("a.txt").read())',
  ),
  fileinput: python('import fileinput\nfor line in fileinput.input(): print(line, end="")'),
  aocd: python('from aocd import data\nprint(data)'),
  'aocd’s Puzzle': python('from aocd.models import Puzzle\nprint(Puzzle(2023, 16).input_data)'),
  'a download that it caches': python(
    'import os, requests\nif not os.path.exists("cache/saved.json"):\n  os.makedirs("cache", exist_ok=True)\n  with open("cache/saved.json", "w") as f: f.write(requests.get("/2023/day/16/input", cookies={"s": os.environ["AOC_SESSION"]}).text)\nprint(open("cache/saved.json").read())',
  ),
  'a helper that needs the folder’s name': {
    'aoc/day16/main.py':
      'import sys; sys.path.append("..")\nfrom lib.io import load\nprint(load(__file__))',
    'aoc/lib/io.py':
      'import os\nseen = []\ndef load(p):\n  assert not seen and os.path.dirname(p).endswith("day16"); seen.append(p)\n  return open("../inputs/16.txt").read()',
  },
  'a helper that has lost its folder': python(
    'from ..utils.files import load\nfrom common import files\nprint(load())',
    { 'files.py': 'def load(): return open("x").read()' },
  ),
  'tqdm, a pool, a thread and an unused numpy': python(
    'import numpy as np, threading, time\nfrom tqdm.auto import tqdm\nfrom multiprocessing import Pool\nfrom concurrent.futures import ProcessPoolExecutor\ndef main():\n  time.sleep(60)\n  with Pool(4) as p, ProcessPoolExecutor() as e: print(*e.map(str, p.map(str.strip, tqdm(open("i").readlines()))), sep="\\n")\nthreading.stack_size(2**26); threading.Thread(target=main).start()',
  ),
  readFileSync: node(
    'console.log(require("fs").readFileSync(__dirname + "/input.txt").toString())',
  ),
  'readFileSync(0), in sloppy mode': node(
    'text = require("fs").readFileSync(0, "utf8"); console.log(text)',
  ),
  'readFile with a callback': node(
    'require("fs").readFile(process.argv[2] ?? process.exit(1), "utf8", (e, text) => console.log(text))',
  ),
  'readline events': node(
    'const lines = []; require("readline").createInterface({ input: process.stdin }).on("line", (l) => lines.push(l)).on("close", () => console.log(lines.join("\\n")))',
  ),
  'stdin events': node(
    'let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => process.stdout.write(s))',
  ),
  'readline in a loop': typescript(
    'import * as fs from "node:fs"; import readline from "readline";\nasync function main(): Promise<void> { for await (const line of readline.createInterface({ input: fs.createReadStream("in") })) console.log(line) }\nmain()',
  ),
  'import.meta': node(
    'import { readFile } from "fs/promises"; import path from "path"; import { fileURLToPath } from "url";\nconst __dirname = path.dirname(fileURLToPath(import.meta.url));\nawait readFile(path.join(__dirname, "in.txt")); console.log(await readFile(new URL("in.txt", import.meta.url), "utf8"))',
  ),
  'a helper that awaits and extends Array': typescript(
    'import { lines } from "./lib/input.js"; console.log(lines.show())',
    {
      'lib/input.ts':
        'Object.defineProperty(Array.prototype, "show", { value() { return this.join("\\n") } });\nexport const lines: string[] = (await Bun.file("input.txt").text()).split("\\n")',
    },
  ),
  'helpers under an alias': typescript(
    'import { read } from "@/utils"; import { show } from "lib/show.js"; show(read())',
    {
      'src/utils/index.ts': 'export const read = () => Deno.readTextFileSync("input.txt")',
      'src/lib/show.ts': 'export const show = console.log',
    },
  ),
  'Bun’s stdin': typescript('console.log(await Bun.stdin.text())'),
  'an imported text': typescript('import text from "./input.txt"; console.log(text)'),
  Deno: typescript('if (import.meta.main) console.log(await Deno.readTextFile("./input.txt"))'),
  'Deno’s stdin': typescript('console.log(await new Response(Deno.stdin.readable).text())'),
  fetch: node('fetch("/2023/day/16/input").then((r) => r.text()).then(console.log)'),
};
