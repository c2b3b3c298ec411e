import { TILE_CHARACTERS, type TilePosition } from '../../../core/beams/grid.ts';
import { editText } from '../../../workspace/editing.ts';
import { getSolved } from '../../../workspace/workspace.ts';

/** Gives a tile the kind `kind`, or without one the next kind in turn. */
export function changeTile({ row, column }: TilePosition, kind?: number, gesture?: object): void {
  const start = row * (getSolved(16).result.grid.width + 1) + column;
  editText(
    16,
    (text) => {
      const present = TILE_CHARACTERS.indexOf(text[start]);
      const next = kind ?? (present + 1) % TILE_CHARACTERS.length;
      if (present < 0 || next === present) return null;
      return { patch: { start, length: 1, text: TILE_CHARACTERS[next] } };
    },
    gesture,
  );
}
