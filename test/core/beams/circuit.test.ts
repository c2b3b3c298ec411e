import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circuitOf } from '../../../src/core/beams/circuit.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { gridTexts } from './arbitraries.ts';
import { referenceGrid } from './reference.ts';

test('following a circuit lights what the reference lights, and groups fire only downward', () => {
  fc.assert(
    fc.property(gridTexts(8), (text) => {
      const { entryWires, splitters } = circuitOf(parseGrid(text));
      const scores = entryWires.map((first) => {
        const [wires, lit] = [new Set([first]), new Set()];
        for (const { tiles, toSplitter } of wires) {
          for (const tile of tiles) lit.add(tile);
          if (toSplitter === null) continue;
          lit.add(splitters[toSplitter].tile);
          for (const wire of splitters[toSplitter].wires) wires.add(wire);
        }
        return lit.size;
      });
      expect(scores).toEqual(referenceGrid(text).scores);
      const firesUpward = splitters.filter(({ group, wires }) =>
        wires.some(({ toSplitter }) => splitters[toSplitter]?.group > group),
      );
      expect(firesUpward).toEqual([]);
    }),
  );
});
