// Makes a program of the files that the user has chosen or dropped.
import { greatest, sum } from 'd3-array';
import { DAYS, type Day } from '../../../core/days.ts';
import { isSource, languageOf } from '../../../runner/languages.ts';
import {
  CannotRun,
  extensionOf,
  isNamedLikeInput,
  fileNameOf,
  type ProgramFile,
} from '../../../runner/program.ts';
import { askDiagnosis } from '../../../worker/diagnosis.ts';
import { openFile } from '../../../workspace/opening.ts';
import { ownDocument } from '../../../workspace/visiting.ts';
import { dayState, isUntouchedSample } from '../../../workspace/workspace.ts';
import { helpFor } from '../dayHelp.ts';
import { deskOf } from '../desk.ts';
import type { Brought } from './droppedFiles.ts';
import { huntInquiries, moveToOwnDay, setProgram } from './hunting.ts';

type Read = Brought & { text: string };

/** In bytes. No solution or real input comes near it. */
const LARGEST_FILE = 500_000;
/** In characters. Examples are shorter, and real inputs longer. */
const SHORT_TEXT = 1000;
const DATA = ['json', 'toml', 'yaml', 'yml', 'ini', 'cfg', 'csv'];

/** `isOrdered`: the user chose the files one by one, so the first is the one to run. */
export async function bringFiles(
  droppedOn: Day,
  brought: Brought[],
  isOrdered: boolean,
): Promise<void> {
  const [first] = brought;
  // Such a file is opened as anywhere else, so that a damaged input gets its message.
  if (brought.length === 1 && isNamedLikeInput(first.path) && first.file.size > SHORT_TEXT) {
    return openFile(first.file);
  }
  const read = await Promise.all(
    brought.filter(isWanted).map(async (each) => ({ ...each, text: await each.file.text() })),
  );
  if (read.length === 0) throw new Error('There is no program among those files.');
  const sources = read.filter(({ path }) => isSource(path));
  const data = read.filter(({ path }) => !isSource(path));
  const days =
    data.length === 0 ? [] : await askDiagnosis((api) => api.daysOf(data.map(({ text }) => text)));
  const files = [
    ...sources.map(({ path, text }) => ({ path, text })),
    ...data.map((each, index) => dataFile(each, days[index] !== undefined)),
  ];

  const { program } = deskOf(droppedOn);
  if (sources.length === 0 || suppliesMissingModule(droppedOn, sources)) {
    const kept = program.files.filter(({ path }) => !files.some((file) => file.path === path));
    setProgram(droppedOn, { ...program, files: [...kept, ...files] });
  } else {
    const main = isOrdered ? sources[0] : likeliestMain(sources, droppedOn);
    setProgram(droppedOn, { files, main: main.path });
  }
  const day = moveToOwnDay(droppedOn);
  const inputs = data.filter(
    (_, index) => days[index] === day || (sources.length === 0 && days[index]),
  );
  openOwnInput(day, inputs, sources.length === 0);
}

function isWanted({ path, file }: Brought): boolean {
  const isData =
    isNamedLikeInput(path) || (DATA.includes(extensionOf(path)) && !path.includes('lock'));
  // A hidden file may hold a session token.
  return (
    (isSource(path) || isData) && file.size <= LARGEST_FILE && !fileNameOf(path).startsWith('.')
  );
}

function dataFile({ path, text }: Read, isRecognised: boolean): ProgramFile {
  const isShort = text.length <= SHORT_TEXT;
  // An input that is damaged, emptied before publishing, or for another puzzle.
  const isInputByName =
    isNamedLikeInput(path) && (text.trim() === '' || (!isShort && /input|\d/i.test(path)));
  return isRecognised || isInputByName
    ? { path, text: isShort ? text : '', isPuzzle: true }
    : { path, text };
}

function suppliesMissingModule(day: Day, sources: Read[]): boolean {
  const stage = huntInquiries[day].useStage.getState();
  const missing =
    stage.state === 'failed' && stage.error instanceof CannotRun && stage.error.missingModule;
  const mainName = fileNameOf(deskOf(day).program.main);
  return (
    Boolean(missing) &&
    !sources.some(({ path, text }) => fileNameOf(path) === mainName || looksLikeSolution(text))
  );
}

function looksLikeSolution(text: string): boolean {
  return DAYS.some((day) => helpFor(day).mark.test(text));
}

/** A folder may hold one solution or years of them. */
function likeliestMain(sources: Read[], day: Day): Read {
  const names = (number: number, path: string): boolean =>
    new RegExp(`(?<!\\d)${number}(?!\\d)`).test(path);
  return greatest(sources, ({ path, text }) => {
    const signs: [boolean, number][] = [
      [names(day, path), 4],
      [helpFor(day).mark.test(text), 2],
      [looksLikeSolution(text), 2],
      [/__main__|\bprint\(|console\.log\(/.test(text), 3],
      [languageOf(path).runtime !== undefined, 1],
      [/20(?!23)[12]\d/.test(path), -6],
      [/test|util|helper|common|__init__/i.test(fileNameOf(path)), -4],
    ];
    return sum(signs, ([holds, weight]) => (holds ? weight : 0));
  })!;
}

/** A real input that came with the program takes a sample's place. One that came alone takes any. */
function openOwnInput(day: Day, inputs: Read[], cameAlone: boolean): void {
  const input = greatest(inputs, ({ text }) => text.length);
  const own = ownDocument(dayState(day));
  const hasOwn = own !== undefined && !isUntouchedSample(own.provenance);
  if (input && (cameAlone || (!hasOwn && input.text.length > SHORT_TEXT))) openFile(input.file);
}
