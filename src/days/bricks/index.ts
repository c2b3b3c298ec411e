import type { DayViews } from '../../ui/day/dayViews.ts';
import { BrickDetails } from './panels/BrickDetails.tsx';
import { BrickStage } from './BrickStage.tsx';
import { DATA_FILES } from './dataFiles.ts';
import { threeScript } from './stack/WebGlLayer.tsx';
import { brickFindings } from './state/findings.ts';
import './bricks.css';

export const brickViews: DayViews = {
  Stage: BrickStage,
  Details: BrickDetails,
  findings: brickFindings,
  prefetch: threeScript.prefetch,
  keys: [
    ['↑ ↓ PgUp PgDn', 'Climb the stack'],
    ['Home End', 'Go to the ground, go to the top'],
    ['← →  Shift+↑ ↓', 'Orbit, tilt'],
    ['Shift+← →', 'Pan sideways'],
    ['+ - 0', 'Zoom in, zoom out, fit'],
    ['W', 'Whole tower or close-up'],
    ['X', 'X-ray'],
    ['F', 'Watch the selected brick’s chain reaction'],
    ['C', 'Cut the tower at this height'],
    ['Enter', 'Select the brick in the middle'],
    ['[ ]', 'Previous brick, next brick in settling order'],
    ['Arrows', 'In the graph: walk from brick to brick; with Shift, pan'],
    ['Delete', 'Disintegrate the selected brick'],
    ['E', 'Edit bricks'],
    ['Arrows  Shift+Arrows  Enter', 'While editing: aim, stretch, place'],
    ['M  T  G  S', 'While editing: place or move, turn, lengthen, shorten'],
    ['Esc', 'Clear the selection, then stop editing'],
  ],
  dataFiles: DATA_FILES,
};
