import { Copy } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { describeEntry, PART_1_ENTRY, type Entry } from '../../../core/beams/entries.ts';
import type { Day } from '../../../core/days.ts';
import type { Comparison } from '../../../core/debug/compare/output.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, Switch } from '../../../ui/controls/choices.tsx';
import { useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import { useDayViews } from '../../dayViews.ts';
import { InquiryProgress } from '../InquiryProgress.tsx';
import { helpFor } from '../dayHelp.ts';
import { useDesks } from '../desk.ts';
import { InputLine } from '../InputLine.tsx';
import { useSolvedKey, useSolvedText } from '../shownInput.ts';
import { SpotNote } from '../SpotNote.tsx';
import { VerdictLine } from '../VerdictLine.tsx';
import { changeOutput, copyRightOutput, outputInquiries, startComparing } from './comparing.ts';
import { OutputBox } from './OutputBox.tsx';
import { PrintingHelp } from './PrintingHelp.tsx';

const useNoEntry = (): Entry => PART_1_ENTRY;

export function FromOutput({ day }: { day: Day }): ReactNode {
  const { output, list, comparedOn } = useDesks((desks) => desks[day]);
  const { findings } = useDayViews(day);
  const useEntry = findings.entry?.usePinned ?? useNoEntry;
  const entry = useEntry();
  const input = useSolvedText(day);
  const inquiry = outputInquiries[day];
  const stage = inquiry.useStage();
  const { invitation, outputs } = helpFor(day);
  const kind = outputs.find(({ value }) => value === list) ?? outputs[0];
  const hidden = { 1: useIsHidden(1), 2: useIsHidden(2) };
  const wouldSpoil = kind.parts.some((part) => hidden[part]);

  const key = `${useSolvedKey(day)} ${describeEntry(entry)}`;
  const question = input === undefined ? undefined : { input, subject: { entry, list }, key };
  const asked = stage.question;
  const isFresh =
    asked !== undefined &&
    asked.input === input &&
    describeEntry(asked.subject.entry) === describeEntry(entry);
  const comparison = isFresh && stage.state === 'done' ? stage.result : undefined;

  const wasCompared = key === comparedOn && stage.state === 'idle';
  const compareAgain = useEffectEvent(() => question && startComparing(day, question));
  useEffect(() => {
    if (wasCompared) void compareAgain();
  }, [wasCompared]);

  return (
    <>
      <p className="muted">
        {invitation}
        {findings.entry && ` for the entry in the view: ${describeEntry(entry)}`}.{' '}
        {describeEntry(entry) !== describeEntry(PART_1_ENTRY) && (
          <Button look="link" onClick={findings.entry?.reset}>
            Use part 1’s entry
          </Button>
        )}
      </p>
      {outputs.length > 1 && (
        <Segmented
          label="Kind of output"
          options={outputs}
          value={list}
          onChange={(next) => changeOutput(day, { list: next }, findings)}
        />
      )}
      <OutputBox
        value={output}
        placeholder={kind.placeholder}
        onChange={(next) => changeOutput(day, { output: next }, findings)}
      />
      <div className="row">
        <Button
          look="primary"
          disabled={!question || output.trim() === ''}
          onClick={() => question && void startComparing(day, question, findings)}
        >
          Compare
        </Button>
        <Button
          icon={Copy}
          disabled={!question || wouldSpoil}
          title={wouldSpoil ? 'It would give away a hidden answer' : undefined}
          onClick={() => question && copyRightOutput(question)}
        >
          Copy ours
        </Button>
        <InputLine />
      </div>
      <VerdictLine
        label="Comparison"
        text={
          wouldSpoil && comparison?.earliest
            ? 'Your output differs from the right one.'
            : comparison?.summary
        }
      />
      {(isFresh || stage.state === 'working') && (
        <InquiryProgress stage={stage} onCancel={inquiry.cancel} />
      )}
      {comparison && <Differences day={day} comparison={comparison} />}
      {asked && input && !isFresh && (
        <p className="muted">
          The {asked.input === input ? 'entry' : 'input'} has changed. Compare again.
        </p>
      )}
      <PrintingHelp day={day} />
    </>
  );
}

function Differences({ day, comparison }: { day: Day; comparison: Comparison }): ReactNode {
  const { notices, earliest } = comparison;
  const { findings } = useDayViews(day);
  const areShown = findings.useAreShown();
  return (
    <>
      {notices.length > 0 && <p className="muted small">{notices.join(' ')}</p>}
      {earliest && (
        <div className="card flow">
          <SpotNote day={day} heading={helpFor(day).earliest} spot={earliest} among={comparison} />
          <Switch
            label="Show the differences"
            checked={areShown}
            onChange={(on) => (on ? findings.show(earliest, comparison) : findings.clear())}
          />
        </div>
      )}
    </>
  );
}
