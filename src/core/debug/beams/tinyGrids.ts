import { PUZZLES } from '../../puzzles.ts';
import { textOf } from '../oneLine.ts';

export const GRID_PACK = [
  String.raw`\\.. -\.. \-.| ./|/`,
  String.raw`\|/| |.-/ -.|\ ./-.`,
  String.raw`\.. |/. \/|`,
  String.raw`\.. .-/ \.-`,
  String.raw`\.. .|/ ...`,
  String.raw`\... \..-`,
].map(textOf);

/** Only the example has a loop. */
export const GRID_PROBES = [
  textOf(String.raw`\.... ..... .\... ..... -.\|.`),
  PUZZLES[16].samples.example(),
  textOf(String.raw`\.... ....| ..... -/... \../.`),
  textOf(String.raw`\..|.. -...\. |..\.. .....\ ..\... ......`),
  textOf(String.raw`\..... -..\.. ...\|| .....- .\|..| ......`),
];
