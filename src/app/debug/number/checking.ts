import { byDay, type Day } from '../../../core/days.ts';
import type { Match } from '../../../core/debug/explain.ts';
import type { Part } from '../../../core/debug/mistake.ts';
import type { tinyPack } from '../../../core/debug/pack.ts';
import type { FindingsView } from '../../../ui/day/dayViews.ts';
import { askDiagnosis } from '../../../worker/diagnosis.ts';
import { dayState, getSolved } from '../../../workspace/workspace.ts';
import { deskOf, updateDesk, type Desk } from '../desk.ts';
import { Inquiry } from '../Inquiry.ts';
import { isShownInput, inputKeyOf } from '../shownInput.ts';

export interface NumberQuestion {
  input: string;
  part: Part;
  answer: number;
  right: number;
  /** The right answer to the other part. */
  other: number;
}

export type Pack = ReturnType<typeof tinyPack>;

export const numberInquiries = byDay(
  () => new Inquiry<NumberQuestion, { matches: Match[]; pack: Pack }>(),
);

export function changeNumber(day: Day, change: Partial<Pick<Desk, 'number' | 'part'>>): void {
  numberInquiries[day].reset();
  updateDesk(day, { ...change, checkedOn: null });
}

/** Without `findings` the view is left as it is, as after a reload. */
export async function checkNumber(day: Day, findings?: FindingsView): Promise<void> {
  const { number, part } = deskOf(day);
  const { document, result } = getSolved(day);
  const input = document.text;
  const checkedOn = inputKeyOf(dayState(day));
  const answer = Number(number.replace(/[^\d-]/g, ''));
  const [right, other] = part === 1 ? [result.part1, result.part2] : [result.part2, result.part1];
  const found = await numberInquiries[day].start(
    { input, part, answer, right, other },
    async (signal, report) => {
      if (answer === right) return { matches: [], pack: [] };
      return askDiagnosis(async (api) => {
        const matches = await api.explainAnswer(input, part, answer, report);
        const isSure = matches.some(({ doubt }) => !doubt);
        return { matches, pack: isSure ? [] : await api.tinyPack(day, part) };
      }, signal);
    },
  );
  if (found) updateDesk(day, { checkedOn });
  const spot = found?.matches.at(0)?.spot;
  if (!spot || !isShownInput(day, input)) return;
  findings?.show(spot);
  findings?.zoomTo?.(spot);
}
