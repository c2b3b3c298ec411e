// The programs here are functions, so that hundreds of hunts take seconds. Real ones are in
// test/programs.
import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { DAYS } from '../../../src/core/days.ts';
import { CATALOGUES, openCase } from '../../../src/core/debug/catalogue.ts';
import { choicesIn } from '../../../src/core/debug/hunt/choices.ts';
import { checkInput } from '../../../src/core/debug/hunt/trial.ts';
import { hunt, solve } from '../../../src/core/index.ts';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { sampleText } from '../../../src/core/samples.ts';

const OWN = {
  16: generateGrid({ width: 40, height: 40, seed: 3 }),
  22: generateBricks({ count: 400, width: 10, depth: 10, seed: 3 }),
};
const HANG = Symbol('hang');

const rowsOf = (input) => input.trim().split(/\r?\n/);
const wayOf = (day, id) => CATALOGUES[day].mistakes.find((each) => each.id === id).ways[0];

/** `program` is given the right answers and the input. It returns its output, `HANG`, or throws. */
async function huntFor(text, program, options = {}) {
  const inputs = [];
  async function run(input, seconds, skipsAssertions) {
    inputs.push(input);
    let [output, errors] = ['', ''];
    try {
      const given = { input, size: rowsOf(input).length, print: (line) => (output += `${line}\n`) };
      const result = program({ ...(input === '' ? {} : solve(input)), ...given, skipsAssertions });
      if (result === HANG) return { ending: 'timed out', output, errors, seconds };
      output += result;
    } catch (error) {
      errors = `${error.name}: ${error.message}\n`;
    }
    return { ending: errors ? 'crashed' : 'finished', output, errors, seconds: 0.001 };
  }
  return { ...(await hunt(text, run, options)), inputs, run };
}

let ticks = 0;
const noise = () => (ticks = (ticks * 7 + 3) % 23);
const lines = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

const STYLES = {
  bare: (a, b) => `${a}\n${b}\n`,
  'one line': (a, b) => `${a} ${b}`,
  tuple: (a, b) => `(${a}, ${b})`,
  labelled: (a, b) => `Part 1: ${a}\nPart 2: ${b}`,
  'part 2 first': (a, b) => `p2 = ${b}\np1 = ${a}`,
  JSON: (a, b) => JSON.stringify({ day: 16, part1: a, part2: b, ms: noise() }),
  timed: (a, b) =>
    `[12:03:${10 + noise()}] Part one ${a} took ${noise()} ms\nPart two ${b} (0.${noise()}s)\n${noise()}`,
  coloured: (a, b) => `\x1b[32m${a}\x1b[0m\n\x1b[1;33m${b}\x1b[0m`,
  grouped: (a, b) => `Answer: ${a.toLocaleString('en')}\nAnswer: ${b.toLocaleString('en')}`,
  sentences: (a, b) => `${a} of them are energized.\nThe sum comes to ${b} in all.`,
  'example first': (a, b) => `Part 1: 46\nPart 2: 51\nPart 1: ${a}\nPart 2: ${b}`,
  chatty: (a, b, size) =>
    `${size} lines\n${lines(size, (at) => `row ${at}: ${at % 3}`)}${a}\n${lines(size, (at) => `${at}/${size}`)}${b}\ndone in ${noise()}`,
  'bare progress': (a, b, size) => `${a}\n${lines(size, (at) => at)}${b}`,
  'big integers': (a, b) => `${a}n\n${b}.0`,
};

describe.each(DAYS)('on day %i', (day) => {
  const own = OWN[day];
  const { isTiny, mistakes } = CATALOGUES[day];

  describe.each(Object.keys(STYLES))('with output that is %s', (name) => {
    const style = STYLES[name];

    test('a right program is right', async () => {
      const result = await huntFor(own, ({ part1, part2, size }) => style(part1, part2, size));
      expect(result).toMatchObject({ verdict: 'right', setAside: [], notes: [] });
      const { part1, part2 } = solve(own);
      expect(result.trial.answers.map(({ printed }) => printed)).toEqual([part1, part2]);
    });

    test.each([1, 2])('a slip in part %i is found without the full input', async (part) => {
      const slips = (input) => /^[\\.][^\n]*\n[^\n]*-|,2~/.test(input);
      const result = await huntFor(own, ({ part1, part2, size, input }) => {
        const [first, second] = [1, 2].map((each) => Number(each === part && slips(input)));
        return style(part1 + first, part2 + second, size);
      });
      const { input, answer } = result.finding;
      expect(answer).toMatchObject({ part, printed: solve(input)[`part${part}`] + 1 });
      expect(answer.line).toContain(String(answer.printed));
      expect(isTiny(input)).toBe(true);
      expect(result.inputs).not.toContain(own);
    });
  });

  test.each([
    ['part 1 and the size', 1, ({ part1, size }) => `${part1}\n${size}`],
    ['part 1 and a bare timing', 1, ({ part1 }) => `${part1}\n${noise()}`],
    ['part 1 and the rest', 1, ({ part1, size }) => `safe: ${part1}\nunsafe: ${size - part1}`],
    ['part 1 of a total', 1, ({ part1, size }) => `${part1} of ${size}`],
    ['part 1 and what is left', 1, ({ part1, size }) => `answer ${part1}\n${size * size - part1}`],
    [
      'part 2 after bare tallies',
      2,
      ({ part1, part2, size }) => `${size}\n${2 * part1 - 9}\n${part2}`,
    ],
    ['part 2 after a tally', 2, ({ part1, part2, size }) => `vital: ${size - part1}\n${part2}`],
    ['part 2 under part 1’s label', 2, ({ part2 }) => `Part 1: ${part2}`],
    [
      'part 2 after its start',
      2,
      ({ part2, size }) => `Solving part 2 for ${size} lines\n${part2}`,
    ],
  ])('a right program that prints %s is not blamed', async (_, part, program) => {
    expect(await huntFor(own, program)).toMatchObject({
      verdict: 'right',
      trial: { answers: [{ part }] },
    });
  });

  const showing = mistakes.flatMap(({ id, ways: [way], special }) =>
    [1, 2].flatMap((part) => {
      const { model, right } = openCase(own, part);
      return special || model.answer(way, right) === right ? [] : [{ id, way, part }];
    }),
  );
  test.each(showing)(
    '$id is named in part $part, from one bare number',
    async ({ id, way, part }) => {
      const result = await huntFor(own, ({ input }) => openCase(input, part).model.answer(way));
      expect(result.summary).toContain('wrong');
      expect(result.mistakes).toContainEqual(expect.objectContaining({ id, weak: false }));
      expect([result.finding.answer.part, isTiny(result.finding.input)]).toEqual([part, true]);
      expect(result.runs).toBeLessThan(120);
    },
  );

  test('output that ignores the input is given up on after three runs', async () => {
    const result = await huntFor(own, () => `Part 1: 6605\ntook ${noise()} ms`);
    expect(result).toMatchObject({ verdict: 'unclear', runs: 3 });
    expect(result.summary).toContain('does not follow');
  });

  test('so is an error that has nothing to do with the input', async () => {
    const result = await huntFor(own, () => {
      throw new SyntaxError('invalid syntax');
    });
    expect(result).toMatchObject({
      verdict: 'unclear',
      runs: 3,
      trial: { error: 'SyntaxError: invalid syntax' },
    });
  });

  test('a wrong answer that a second run does not repeat is not reported', async () => {
    const seen = new Set();
    const result = await huntFor(own, ({ part1, input, size }) => {
      const isFirst = !seen.has(input) && Boolean(seen.add(input));
      return `Part 1: ${part1 + Number(isFirst && size <= 5)}`;
    });
    expect(result.verdict).toBe('right');
    expect(result.setAside[0].why).toContain('second run did not agree');
  });

  test('a crash counts only if the user’s own input gives it too', async () => {
    const crashing = (when) => (given) => {
      if (when(given)) throw new RangeError(`index ${given.size} is out of range`);
      return given.part2;
    };
    const fair = await huntFor(
      own,
      crashing(({ size }) => size <= 5),
    );
    expect(fair.verdict).toBe('right');
    expect(fair.setAside[0].why).toContain('RangeError');

    const faulty = await huntFor(
      own,
      crashing(({ input }) => /\/|,3~/.test(input)),
    );
    expect(faulty.finding).toMatchObject({
      fault: 'crash',
      error: expect.stringContaining('RangeError'),
    });
    expect(rowsOf(faulty.finding.input)).toHaveLength(2);
  });

  test('an assertion of the real answer does not hide what was printed before it', async () => {
    const asserting =
      (slip) =>
      ({ part1, input, print }) => {
        print(`Part 1: ${part1 + slip}`);
        if (input !== own || slip) throw Object.assign(new Error(''), { name: 'AssertionError' });
        return '';
      };
    expect((await huntFor(own, asserting(0))).verdict).toBe('right');
    expect((await huntFor(own, asserting(1))).finding.fault).toBe('wrong answer');
  });

  test('a crash after part 1 is a fault of part 2', async () => {
    const { finding } = await huntFor(own, ({ part1, print }) => {
      print(part1);
      throw new TypeError('no such thing');
    });
    expect(finding).toMatchObject({ fault: 'crash', answer: { part: 2 } });
  });

  test('a hang is found, but a program that is only slow is not blamed', async () => {
    const stuck = await huntFor(own, ({ input, part1 }) => (/\\\\|,4~/.test(input) ? HANG : part1));
    expect([stuck.finding.fault, isTiny(stuck.finding.input)]).toEqual(['hang', true]);
    const slow = await huntFor(own, ({ size, part1 }) => (size > 25 ? HANG : part1));
    expect(slow).toMatchObject({ verdict: 'unclear', summary: expect.stringContaining('slow') });
  });

  test('a fault that needs room is shrunk from the user’s own input', async () => {
    const least = day === 16 ? 35 : 310;
    const { finding } = await huntFor(own, ({ part1, size }) => part1 + Number(size >= least));
    expect(rowsOf(finding.input)).toHaveLength(least);
  });

  test('inputs keep the line ends of the user’s own, and a fault in those is pointed out', async () => {
    const text = own.trim().replaceAll('\n', '\r\n');
    const result = await huntFor(text, ({ part1, input }) => part1 + Number(input.includes('\r')));
    expect(result.finding.input).toMatch(/^[^\n]+\r\n[^\n]+$/);
    expect(result.notes[0]).toContain('Unix line endings');
  });

  test('a fault that tidying removes is said to be in the reading', async () => {
    const program = ({ part1, input }) => part1 + Number(input.startsWith('\uFEFF'));
    expect((await huntFor(`\uFEFF${own}`, program)).verdict).toBe('untidy');
  });

  test('a part and a pattern override what would be learnt', async () => {
    const program = ({ part1, part2 }) => `${part1 + 1}\n${part2}\nalso ${part2 + 2}`;
    expect((await huntFor(own, program)).finding.answer.part).toBe(1);
    expect((await huntFor(own, program, { part: 2 })).verdict).toBe('right');
    const { finding } = await huntFor(own, program, { part: 2, match: 'also (\\d+)' });
    expect(finding.answer.printed).toBe(finding.answer.right + 2);
  });
});

test('a program with a fixed size gets padded grids', async () => {
  const fixed =
    (way) =>
    ({ size, input }) => {
      if (size !== 40) throw new RangeError('index out of range');
      return openCase(input, 1).model.answer(way);
    };
  expect((await huntFor(OWN[16], fixed({}))).verdict).toBe('right');
  const { finding, mistakes } = await huntFor(OWN[16], fixed(wayOf(16, 'mirrors-swapped')));
  expect([rowsOf(finding.input).length, rowsOf(finding.excerpt).length]).toEqual([40, 2]);
  expect(mistakes[0].id).toBe('mirrors-swapped');
});

test('so does one whose part 2 alone has the size built in', async () => {
  const { fixedSizeWay } = CATALOGUES[16];
  const quiet = ({ size, input, part1, part2 }) =>
    `${part1}\n${size === 40 ? part2 : openCase(input, 2).model.answer(fixedSizeWay)}`;
  const crashing = ({ size, part1, part2, print }) => {
    print(part1);
    if (size !== 40) throw new RangeError('index out of range');
    return part2;
  };
  for (const program of [quiet, crashing]) {
    expect((await huntFor(OWN[16], program)).summary).toContain(
      'right on your real input, for both',
    );
  }
});

test('a program that counts on the footprint being square is not blamed', async () => {
  const program = ({ input, part1 }) => {
    const ends = rowsOf(input).map((line) => line.split(/[,~]/).map(Number));
    const [x, y] = [3, 4].map((field) => Math.max(...ends.map((each) => each[field])));
    return part1 + Number(y > x);
  };
  expect((await huntFor(OWN[22], program)).verdict).toBe('right');
});

test.each([
  [16, 'state-kept-between-entries'],
  [22, 'ground-bricks-fall'],
])('a bare part 2 that depends only on the size is still an answer (%i, %s)', async (day, id) => {
  const program = ({ input, part1 }) =>
    `${part1}\n${openCase(input, 2).model.answer(wayOf(day, id))}`;
  expect((await huntFor(OWN[day], program)).mistakes[0].id).toBe(id);
});

test('a part that always prints 0 is blamed once the other is right', async () => {
  const { finding } = await huntFor(OWN[22], ({ part1 }) => `Part 1: ${part1}\nPart 2: 0`);
  expect(finding.answer).toMatchObject({ part: 2, printed: 0 });
});

test.each([
  '.',
  '|.\\..\n',
  '-\n/\n.\n',
  '  ..\n  /.\n\n',
  '0,0,5~0,0,5',
  '90000,-7,3~90000,-9,3\n90000,-8,9~90000,-8,7\n',
])('any input of the user’s own will do, such as %j', async (own) => {
  expect((await huntFor(own, ({ part1 }) => `Part 1: ${part1}`)).verdict).toBe('right');
  const { finding } = await huntFor(own, ({ part1 }) => `Part 1: ${3 * part1}`);
  expect(finding.answer.printed).toBe(3 * solve(finding.input).part1);
});

test('progress never falls, and what was learnt judges another input', async () => {
  const fractions = [];
  const onProgress = ({ fraction }) => fractions.push(fraction);
  const { run, manner, runs } = await huntFor(OWN[16], ({ part2 }) => `best ${part2 + 1}`, {
    onProgress,
  });
  expect(fractions).toHaveLength(runs);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(await checkInput('...\n...\n', run, JSON.parse(JSON.stringify(manner)))).toMatchObject({
    fault: 'wrong answer',
    answers: [{ part: 2, right: 3, printed: 4, line: 'best 4' }],
  });
});

test('the number that the user points at is the one judged', async () => {
  const program = ({ part1, part2 }) => `${part2 + 1}\n${part1}\n`;
  const { trial } = await huntFor(OWN[16], program, { part: 1 });
  const [first, second] = choicesIn(trial.run);
  expect([first.value, second.value]).toEqual([solve(OWN[16]).part2 + 1, solve(OWN[16]).part1]);
  const { finding } = await huntFor(OWN[16], program, { part: 1, place: first.place });
  expect(finding.answer).toMatchObject({ part: 1, printed: solve(finding.input).part2 + 1 });
  const gone = await huntFor(OWN[16], program, { place: { ...first.place, name: 'none' } });
  expect(gone.summary).toContain('The number that you chose');
});

test('a failed check of the example is said to be in the way', async () => {
  const { summary } = await huntFor(OWN[22], () => {
    throw Object.assign(new Error('14'), { name: 'AssertionError' });
  });
  expect(summary).toContain('a check on the example');
});

test('where assertions can be turned off, the search goes on without them', async () => {
  const { finding, notes, run, manner } = await huntFor(OWN[22], ({ part1, skipsAssertions }) => {
    if (skipsAssertions) return `Part 1: ${part1 + 1}`;
    throw Object.assign(new Error('6 is not 5'), { name: 'AssertionError' });
  });
  expect(finding.size).toBe('2 bricks');
  expect(notes[0]).toMatch(/assertions off.*6 is not 5/);
  expect((await checkInput(finding.input, run, manner)).fault).toBe('wrong answer');
});

test('a limit on steps ends at the smallest grid with that many tiles, and says so', async () => {
  const { finding, notes, runs } = await huntFor(
    sampleText(16, 'real-size'),
    ({ part1 }) => `Part 1: ${Math.min(part1, 1000)}`,
  );
  expect(finding.size).toBe('a grid of 32×32');
  expect(notes[0]).toContain('a limit on steps');
  expect(runs).toBeLessThan(120);
});

test('a fault between far edges of the footprint is found among the tiny piles', async () => {
  const { inputs } = await huntFor(
    OWN[22],
    ({ input, part1 }) => part1 + Number(/~0,9,/.test(input) && /^1,0,/m.test(input)),
  );
  expect(Math.max(...inputs.map((input) => rowsOf(input).length))).toBeLessThan(10);
});

describe('a search that judges a brick once, in its luckiest order,', () => {
  const lowestFirst = () => (removed) => {
    const [gone, seen] = [new Set([removed]), new Set()];
    for (let wave = [removed]; wave.length > 0;) {
      const above = new Set(wave.flatMap(({ carried }) => carried));
      const unseen = [...above].filter((brick) => !seen.has(brick) && seen.add(brick));
      wave = unseen
        .sort((one, other) => one.bottom - other.bottom)
        .filter((brick) => brick.supporters.every((each) => gone.has(each)) && gone.add(brick));
    }
    return gone.size - 1;
  };

  test('is caught on six bricks', async () => {
    const { finding } = await huntFor(OWN[22], ({ input }) =>
      openCase(input, 2).model.answer({ part2: lowestFirst }),
    );
    expect(finding.size).toBe('6 bricks');
  });

  /** Every way to stack so many, shape aside: each rests on any of those that end at one height. */
  function* pilesOf(count, heights, pile = []) {
    if (pile.length === count) return yield pile;
    const tops = new Set([0, ...pile.map(({ top }) => top)]);
    for (const bottom of [...tops].filter((each) => each >= (pile.at(-1)?.bottom ?? 0))) {
      const level = range(pile.length).filter((index) => pile[index].top === bottom);
      for (const choice of range(Math.sign(bottom), 2 ** level.length)) {
        const below = level.filter((_, bit) => choice & (1 << bit));
        for (const height of heights)
          yield* pilesOf(count, heights, [...pile, { bottom, top: bottom + height, below }]);
      }
    }
  }

  function isWrongOn(pile) {
    const bricks = pile.map(({ bottom }) => ({ bottom, supporters: [], carried: [] }));
    for (const [index, brick] of bricks.entries()) {
      brick.supporters = pile[index].below.map((each) => bricks[each]);
      for (const { carried } of brick.supporters) carried.push(brick);
    }
    return bricks.some((removed) => {
      const gone = new Set([removed]);
      for (const brick of bricks)
        if (brick.supporters.length > 0 && brick.supporters.every((each) => gone.has(each)))
          gone.add(brick);
      return lowestFirst()(removed) !== gone.size - 1;
    });
  }

  test('is right on every pile of five', () => {
    const goesWrong = (count, heights) => {
      for (const pile of pilesOf(count, heights)) if (isWrongOn(pile)) return true;
      return false;
    };
    expect(goesWrong(5, [1, 2, 3, 4])).toBe(false);
    expect(goesWrong(6, [1, 3])).toBe(true);
  });
});
