export { gridCamera } from '../state/gridCamera.ts';
export { middleOf } from './world.ts';
