import { byDay, type Day } from '../../../core/days.ts';
import type { Comparison, Subject } from '../../../core/debug/compare/output.ts';
import { copyText } from '../../../ui/controls/clipboard.ts';
import type { FindingsView } from '../../../ui/day/dayViews.ts';
import { askDiagnosis } from '../../../worker/diagnosis.ts';
import { deskOf, updateDesk, type Desk } from '../desk.ts';
import { Inquiry } from '../Inquiry.ts';
import { isShownInput } from '../shownInput.ts';

export interface OutputQuestion {
  input: string;
  subject: Subject;
  /** The same for the same input and entry, also after a reload. */
  key: string;
}

export const outputInquiries = byDay(() => new Inquiry<OutputQuestion, Comparison>());

export function changeOutput(
  day: Day,
  change: Partial<Pick<Desk, 'output' | 'list'>>,
  findings: FindingsView,
): void {
  outputInquiries[day].reset();
  findings.clear();
  updateDesk(day, { ...change, comparedOn: null });
}

/** Without `findings` the view is left as it is, as after a reload. */
export async function startComparing(
  day: Day,
  question: OutputQuestion,
  findings?: FindingsView,
): Promise<void> {
  const { input, subject, key } = question;
  const { output } = deskOf(day);
  findings?.clear();
  const comparison = await outputInquiries[day].start(question, (signal) =>
    askDiagnosis((api) => api.compareOutput(input, subject, output), signal),
  );
  if (comparison) updateDesk(day, { comparedOn: key });
  if (comparison?.earliest && isShownInput(day, input))
    findings?.show(comparison.earliest, comparison);
}

export function copyRightOutput({ input, subject }: OutputQuestion): void {
  void copyText(
    askDiagnosis((api) => api.rightOutput(input, subject)),
    'Copied the right output.',
  );
}
