import { schemeObservable10 } from 'd3-scale-chromatic';
import type { Brick } from '../../core/bricks/numbering.ts';
import { fallsWith, listOf, type Stack } from '../../core/bricks/stack.ts';
import { progress } from '../../ui/helpers/maths.ts';
import { memoLast } from '../../ui/helpers/memo.ts';
import { categoriesOf, type Shades } from '../../ui/stage/Legend.tsx';
import { countOf, formatNumber } from '../../core/words.ts';
import type { Palette } from '../../ui/theme/palette.ts';
import { HUES } from '../../ui/theme/ramp.ts';
import { COOL_SHADES } from '../../ui/theme/shades.ts';
import type { Solved } from '../../workspace/workspace.ts';
import { distanceFallen, letterOf, nameOf } from './names.ts';
import { PAINTS, type Paints } from './paints.ts';
import { extremesOf } from './panels/extremes.ts';
import { identityOf, removedIn, selectedIn } from './state/brickIdentity.ts';
import type { BrickView } from './state/brickView.ts';
import type { Collapse } from './state/collapseBetween.ts';

/** The shade of a brick that steps back so that others can be seen. */
export const FADED = -1;

/** The bricks' colours, shared by the stack, the minimap, the graph and the table. */
export interface Colouring extends Shades {
  /** An index into `colours`, or `FADED`. */
  shadeOf: (brick: Brick) => number;
  /** How strongly each shade shines in the stack, from 0 (the default) to 1. */
  glows?: number[];
  /** Whether it picks some bricks out, and fades the rest. */
  picksOut?: boolean;
}

type Colour = NonNullable<BrickView['colour']>;

/** What Hide answers keeps from view: how many bricks fall, or that and which ones are safe. */
export type Covered = 'nothing' | 'falls' | 'everything';

function isSpoiler(colour: Colour, covered: Covered): boolean {
  if (colour === 'chain') return covered !== 'nothing';
  return colour === 'safety' && covered === 'everything';
}

/** A few lettered bricks are told apart, as in the puzzle. In a crowd, colour shows the answers. */
export function colourOf(solved: Solved<22>, chosen: Colour | null, covered: Covered): Colour {
  if (chosen && !isSpoiler(chosen, covered)) return chosen;
  if (letterOf(solved, 0)) return 'brick';
  return isSpoiler('chain', covered) ? 'distance' : 'chain';
}

export function colourOptions(covered: Covered): typeof COLOUR_OPTIONS {
  return COLOUR_OPTIONS.filter(({ value }) => !isSpoiler(value, covered));
}

const COLOUR_OPTIONS: { value: Colour; label: string }[] = [
  { value: 'chain', label: 'Chain reaction (part 2)' },
  { value: 'safety', label: 'Safe or load-bearing (part 1)' },
  { value: 'distance', label: 'Distance fallen' },
  { value: 'brick', label: 'Brick' },
];

/** What decides the colours. The first of findings, selection, collapse and choice that applies wins. */
export interface Emphasis extends Pick<BrickView, 'findings' | 'selectedBrick' | 'colour'> {
  collapse?: Collapse;
  covered?: Covered;
}

/** Equal arguments give the same object, so that it can be compared and cached. */
export function colourBricks(solved: Solved<22>, emphasis: Emphasis, palette: Palette): Colouring {
  const { colour, selectedBrick, findings, collapse, covered = 'nothing' } = emphasis;
  const { stack } = solved.result;
  const selected = selectedIn(solved, selectedBrick);
  const { scheme } = palette;
  if (findings) return byFindings[scheme](stack, findings);
  if (selected !== null)
    return (covered === 'nothing' ? bySelection : byNeighbours)[scheme](solved, selected);
  if (collapse?.stack === stack && collapse.farthestFall > 0)
    return byMovement[scheme](stack, collapse.fromZ);
  return byChoice[scheme](solved, colourOf(solved, colour, covered));
}

/** The spine is the bricks whose chain reactions are at least this share of the longest. */
const SPINE_SHARE = 0.1;

/** Fades all but the spine, unless the colouring has picked out bricks of its own. */
export const throughXray = memoLast((colouring: Colouring, stack: Stack): Colouring => {
  if (colouring.picksOut) return colouring;
  const least = Math.max(1, Math.round(SPINE_SHARE * extremesOf(stack).longestChain));
  return {
    ...colouring,
    legend: { ...colouring.legend, note: `Solid: brings down ${formatNumber(least)} or more` },
    shadeOf: (brick) => (stack.fallCount[brick] >= least ? colouring.shadeOf(brick) : FADED),
  };
});

/** An export may ask for the other theme while the screen keeps its own. */
function inBothThemes<Inputs extends unknown[]>(
  colour: (paints: Paints, ...inputs: Inputs) => Colouring,
): Record<Palette['scheme'], (...inputs: Inputs) => Colouring> {
  return {
    dark: memoLast((...inputs: Inputs) => colour(PAINTS.dark, ...inputs)),
    light: memoLast((...inputs: Inputs) => colour(PAINTS.light, ...inputs)),
  };
}

const byChoice = inBothThemes((paints, solved: Solved<22>, colour: Colour): Colouring => {
  switch (colour) {
    case 'chain':
      return byChain(paints, solved.result.stack);
    case 'safety':
      return bySafety(paints, solved);
    case 'distance':
      return byDistance(solved.result.stack);
    case 'brick':
      return byBrick(solved);
  }
});

export function byChain({ load, safe }: Paints, stack: Stack): Colouring {
  const { fallCount } = stack;
  const most = extremesOf(stack).longestChain;
  const shadesPerLog = (load.length - 1) / Math.log(Math.max(most, 2));
  // A table, since each frame asks for every brick in view.
  const shadeOfChain = new Uint8Array(most + 1).fill(load.length);
  for (let shade = 0; shade < load.length; shade++)
    shadeOfChain.fill(shade, Math.ceil(Math.exp((shade - 0.5) / shadesPerLog)));
  const ticks = most < 9 ? [1, Math.max(most, 2)] : [1, Math.round(Math.sqrt(most)), most];
  return {
    colours: [...load, safe],
    glows: load.map((_, shade) => progress(shade / (load.length - 1), 0.42, 0.95)),
    legend: {
      title: 'Bricks that would fall',
      ramp: { colours: load, labels: ticks.map(formatNumber) },
      swatches: [{ colour: safe, label: 'None' }],
    },
    shadeOf: (brick) => shadeOfChain[fallCount[brick]],
  };
}

function bySafety({ safe, falling }: Paints, { result: { stack, part1 } }: Solved<22>): Colouring {
  return {
    ...categoriesOf('Bricks', {
      [`${formatNumber(part1)} safe`]: safe,
      [`${formatNumber(stack.count - part1)} load-bearing`]: falling,
    }),
    shadeOf: (brick) => Number(stack.fallCount[brick] > 0),
  };
}

function byDistance(stack: Stack): Colouring {
  const most = Math.max(1, extremesOf(stack).farthestDrop);
  return {
    colours: COOL_SHADES,
    legend: {
      title: 'Levels fallen',
      ramp: { colours: COOL_SHADES, labels: ['0', formatNumber(most)] },
    },
    shadeOf: (brick) =>
      Math.round((distanceFallen(stack, brick) / most) * (COOL_SHADES.length - 1)),
  };
}

function byBrick(solved: Solved<22>): Colouring {
  const colours = [...schemeObservable10];
  const removedBricks = removedIn(solved);
  const shadeOf = (brick: number): number => identityOf(removedBricks, brick) % colours.length;
  const { count } = solved.result.stack;
  const named = count <= colours.length && letterOf(solved, 0) !== null;
  const swatches = named
    ? Array.from({ length: count }, (_, brick) => ({
        colour: colours[shadeOf(brick)],
        label: letterOf(solved, brick) ?? '',
      }))
    : [];
  return {
    colours,
    legend: { title: named ? 'Brick' : 'Colours only tell bricks apart', swatches },
    shadeOf,
  };
}

/** The other supporters of the bricks that rest on `brick`. */
export const helpersOf = memoLast(
  ({ count, carried, supporters }: Stack, brick: number): number[] => {
    const helpers: number[] = [];
    const seen = new Uint8Array(count);
    seen[brick] = 1;
    for (const above of listOf(carried, brick)) {
      for (let at = supporters.start[above]; at < supporters.start[above + 1]; at++) {
        const other = supporters.bricks[at];
        if (!seen[other]) helpers.push(other);
        seen[other] = 1;
      }
    }
    return helpers;
  },
);

const bySelection = inBothThemes((paints, solved: Solved<22>, selected: Brick): Colouring => {
  const { stack } = solved.result;
  const title = nameOf(solved, selected);
  const own = { Selected: paints.selected };
  const falls = stack.fallCount[selected];
  if (falls > 0)
    return {
      ...categoriesOf(title, { ...own, [`${countOf(falls, 'brick')} would fall`]: paints.falling }),
      glows: [1, 0.06],
      picksOut: true,
      shadeOf: (brick) => (brick === selected ? 0 : fallsWith(stack, selected, brick) ? 1 : FADED),
    };
  const shades = new Map([[selected, 0]]);
  for (const brick of listOf(stack.carried, selected)) shades.set(brick, 1);
  for (const brick of helpersOf(stack, selected)) shades.set(brick, 2);
  const others = shades.size > 1 && {
    'Its load': HUES.pink,
    'Also holds that load': HUES.blue,
  };
  return {
    ...categoriesOf(`${title}: safe`, { ...own, ...others }),
    picksOut: true,
    shadeOf: (brick) => shades.get(brick) ?? FADED,
  };
});

/** A selection that gives no answer away. */
const byNeighbours = inBothThemes((paints, solved: Solved<22>, selected: Brick): Colouring => {
  const { supporters, carried } = solved.result.stack;
  const shades = new Map([[selected, 0]]);
  for (const brick of listOf(supporters, selected)) shades.set(brick, 1);
  for (const brick of listOf(carried, selected)) shades.set(brick, 2);
  const hues = { Selected: paints.selected, 'Under it': HUES.blue, 'On it': paints.falling };
  return {
    ...categoriesOf(nameOf(solved, selected), hues),
    picksOut: true,
    shadeOf: (brick) => shades.get(brick) ?? FADED,
  };
});

const byMovement = inBothThemes(
  ({ falling }, { settledZ }: Stack, fromZ: Int32Array): Colouring => ({
    ...categoriesOf('Collapse', { Falling: falling }),
    picksOut: true,
    shadeOf: (brick) => (fromZ[brick] === settledZ[brick] ? FADED : 0),
  }),
);

const byFindings = inBothThemes(
  ({ wrong: red }, { count }: Stack, wrong: ArrayLike<Brick>): Colouring => {
    const shades = new Int8Array(count).fill(FADED);
    for (let at = 0; at < wrong.length; at++) shades[wrong[at]] = 0;
    return {
      ...categoriesOf('Your output', { 'Differs from ours': red }),
      glows: [0.4],
      picksOut: true,
      shadeOf: (brick) => shades[brick],
    };
  },
);
