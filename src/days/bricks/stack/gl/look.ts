import type { Tower } from '../Boxes.ts';
import type { StackScene } from '../scene.ts';

/** A sketch leaves out the cast shadows, the gloss and the rounded corners, and has the same colours. */
export type Finish = 'sketch' | 'full';

/** A part of the three scene. It is set up for one tower at a time, just before that is drawn. */
export interface Fixture {
  prepare(scene: StackScene, tower: Tower, look: Finish): void;
}
