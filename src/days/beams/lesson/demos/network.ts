import { least } from 'd3-array';
import type { TilePosition } from '../../../../core/beams/grid.ts';
import { memoLast } from '../../../../ui/helpers/memo.ts';
import { categoriesOf } from '../../../../ui/stage/Legend.tsx';
import { countOf } from '../../../../core/words.ts';
import { LOOKS, type Look } from '../../draw/look.ts';
import { mix } from '../../../../ui/theme/ramp.ts';
import { BOLD, PLAIN, THIN } from '../../../../core/beams/weights.ts';
import { isInside, tileIndex } from '../../tiles.ts';
import { positionOf } from '../models/beam.ts';
import { firedBy, splitterName, networkOf, sharesOf, type Network } from '../models/network.ts';
import type { LessonSetting } from '../setting.ts';
import { entryInRound, roundOfEntries } from './bruteForce.ts';
import type { Demo } from './demo.ts';
import { drawNetwork, type Paint } from './drawNetwork.ts';
import { discOf, GRAPH, GROUPS, layoutOf, offsetOf, phasesAt, WIRES } from './graphLayout.ts';
import { drawEntryHints } from './light.ts';

export const SECONDS_A_STAGE = 2.6;
const HUE_COUNT = 8;
const FADED = 0.3;

/** What pointing at a splitter picks out. */
export type Company = (network: Network, splitter: number) => Set<number>;

export const ALONE: Company = (_, splitter) => new Set([splitter]);
export const ALL_IT_FIRES: Company = (network, splitter) => firedBy(network, splitter);
export const ITS_GROUP: Company = ({ members, splitters }, splitter) =>
  new Set(members[splitters[splitter].group]);

function splitterUnder(network: Network, tile: TilePosition | null): number | undefined {
  if (!tile || !isInside(network.grid, tile)) return undefined;
  return network.splitterOfTile.get(tileIndex(network.grid, tile));
}

function describeWires(network: Network, splitter: number): string {
  const [one, other] = network.splitters[splitter].wires.map(({ toSplitter }) =>
    toSplitter === null ? 'the border' : splitterName(network, toSplitter),
  );
  const ends = one === other ? `both end at ${one}` : `end at ${one} and at ${other}`;
  return `the wires of ${splitterName(network, splitter)} ${ends}`;
}

/** What the steps with a graph have in common. `morphAt` gives the time in the animation. */
function besideGrid(
  network: Network,
  morphAt: (time: number) => number,
): Pick<Demo, 'without' | 'extent' | 'tileFor' | 'noteOn'> {
  const { grid, splitters } = network;
  return {
    without: ['axes', 'entryBars'],
    extent(time, view) {
      const { x, y } = offsetOf(grid, view, phasesAt(morphAt(time)).apart);
      return { width: grid.width + x, height: grid.height + y };
    },
    tileFor(point, time, view) {
      const { apart, merged } = phasesAt(morphAt(time));
      if (apart < 1) return undefined;
      const offset = offsetOf(grid, view, apart);
      const gapTo = (splitter: number): number => {
        const { x, y, radius } = discOf(network, splitter, merged);
        const reach =
          merged < 1 ? radius : layoutOf(network).groups[splitters[splitter].group].radius;
        return Math.hypot(point.x - offset.x - x, point.y - offset.y - y) - reach - radius;
      };
      const nearest = least(splitters.keys(), gapTo);
      return nearest !== undefined && gapTo(nearest) < 0
        ? positionOf(grid, splitters[nearest].tile)
        : undefined;
    },
    noteOn(tile) {
      const splitter = network.splitterOfTile.get(tile);
      return splitter === undefined ? undefined : describeWires(network, splitter);
    },
  };
}

/** Neighbours in reading order get hues from far apart on the ramp. */
function hueOf({ stepRamp }: Look, splitter: number): string {
  return stepRamp[
    Math.round((((splitter * 3) % HUE_COUNT) / (HUE_COUNT - 1)) * (stepRamp.length - 1))
  ];
}

function groupColours({ hues, pieces }: Look): Record<string, string> {
  return { 'Largest group': hues.violet, 'Other groups': hues.pink, 'On its own': pieces.glass[1] };
}

function kindOfGroup({ splitters, members, largest }: Network, splitter: number): number {
  const { group } = splitters[splitter];
  if (members[group].length === 1) return 2;
  return group === largest ? 0 : 1;
}

function captionOf({ splitters, groupCount }: Network, step: number): string {
  if (step === 0) return 'the grid';
  if (step < WIRES) return 'wires grow from the splitters';
  if (step === WIRES) return countOf(2 * splitters.length, 'wire');
  if (step < GRAPH) return 'wires are pulled into arrows';
  if (step === GRAPH) return `a graph of ${countOf(splitters.length, 'splitter')}`;
  return step < GROUPS ? 'each loop shrinks to one disc' : countOf(groupCount, 'group');
}

/** One animation from the grid to its wires, their graph and its groups. `stage` is the step's stop. */
export function networkDemo(
  { grid, asking }: LessonSetting,
  stage: number,
  company: Company,
): Demo {
  const network = networkOf(grid);
  const companyOf = memoLast(asking ? ALONE : company);
  return {
    ...besideGrid(network, (time) => time),
    length: GROUPS,
    seconds: 3 * SECONDS_A_STAGE,
    describe: (step) => captionOf(network, step),
    legend: ({ scheme }) =>
      stage === GROUPS
        ? categoriesOf('Splitters', groupColours(LOOKS[scheme])).legend
        : { title: 'Each splitter shares a colour with its two wires' },
    draw(plot, time, focus) {
      const phases = phasesAt(time);
      const focused = splitterUnder(network, focus);
      const chosen = focused === undefined ? undefined : companyOf(network, focused);
      const tints = Object.values(groupColours(plot.look));
      const paints = new Map<string, Paint>();
      const paintOf = (splitter: number): Paint => {
        const [hue, tint] = [hueOf(plot.look, splitter), tints[kindOfGroup(network, splitter)]];
        const isChosen = chosen?.has(splitter);
        const key = `${phases.tinted < 1 && hue}${phases.tinted > 0 && tint}${isChosen}`;
        const weight = isChosen && chosen!.size < HUE_COUNT ? BOLD : PLAIN;
        if (!paints.has(key))
          paints.set(key, {
            colour: mix(hue, tint, phases.tinted),
            weight,
            opacity: isChosen === false ? FADED : 1,
          });
        return paints.get(key)!;
      };
      drawNetwork(plot, { network, phases, paintOf });
    },
  };
}

/** Each entry in turn, as its way in and the shared core, on the grid and in the graph. */
export function scoreDemo(setting: LessonSetting): Demo {
  const network = networkOf(setting.grid);
  const sharesAt = memoLast(sharesOf);
  return {
    ...besideGrid(network, () => GROUPS),
    ...roundOfEntries(setting.result),
    legend: ({ scheme }) => {
      const { hues, quiet } = LOOKS[scheme];
      return categoriesOf('Wires', { 'Way in': hues.gold, 'Shared core': hues.violet, Dark: quiet })
        .legend;
    },
    draw(plot, time) {
      const { hues, quiet } = plot.look;
      const wayIn = { colour: hues.gold, weight: BOLD, opacity: 1 };
      const core = { colour: hues.violet, weight: PLAIN, opacity: 1 };
      const dark = { colour: quiet, weight: THIN, opacity: 0.5 };
      const index = entryInRound(setting, time);
      const { splitters } = sharesAt(network, index);
      const paintOf = (splitter: number): Paint => {
        if (splitters.has(splitter)) return wayIn;
        return network.reachesCore[index] && network.coreSplitters.has(splitter) ? core : dark;
      };
      drawEntryHints(plot);
      drawNetwork(plot, {
        network,
        phases: phasesAt(GROUPS),
        paintOf,
        entry: { index, paint: wayIn },
      });
    },
  };
}
