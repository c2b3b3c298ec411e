import { CircleCheck, CircleHelp, CircleX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { ownDocument } from '../../../workspace/visiting.ts';
import { isUntouchedSample, useWorkspace } from '../../../workspace/workspace.ts';
import { useDesks } from '../desk.ts';
import { ownKeyOf } from '../shownInput.ts';
import { AnswerChoice } from './AnswerChoice.tsx';
import { FindingCard } from './FindingCard.tsx';
import { huntInquiries, otherDayOf } from './hunting.ts';
import type { HuntRecord } from './huntRecord.ts';
import { RunOutput, type ReportProps } from './RunOutput.tsx';

const ICONS: Record<HuntRecord['verdict'], LucideIcon> = {
  faulty: CircleX,
  right: CircleCheck,
  untidy: CircleHelp,
  unclear: CircleHelp,
};

export function HuntSummary(props: ReportProps & { record: HuntRecord }): ReactNode {
  const { day, record, onPlace } = props;
  const { verdict, summary, notes, trial, setAside, isStale } = record;
  const isCancelled = huntInquiries[day].useStage(({ state }) => state === 'cancelled');
  const otherDay = useDesks((desks) => otherDayOf(desks[day].program, day));
  const isOtherInput = useWorkspace(({ days }) => ownKeyOf(days[day]) !== record.inputKey);
  const isSample = useWorkspace(({ days }) =>
    isUntouchedSample(ownDocument(days[day])!.provenance),
  );
  // A tiny input that fails does so whatever the user's own input is now.
  const isOutdated = isStale || (isOtherInput && verdict !== 'faulty');
  const Icon = ICONS[verdict];
  return (
    <>
      {isOutdated && (isCancelled || !isStale) && (
        <p className="muted">This is from before the {isStale ? 'program' : 'input'} changed.</p>
      )}
      <section className="hunt-report flow" aria-label="Result" inert={isOutdated}>
        <div className="hunt-verdict" data-verdict={verdict}>
          <Icon size={18} aria-hidden />
          <output aria-label="Verdict">{summary}</output>
        </div>
        {isSample && verdict === 'right' && (
          <p>That input is only a sample, though. Paste your own to be sure.</p>
        )}
        {otherDay && verdict !== 'right' && <p>It looks like a program for day {otherDay}.</p>}
        {verdict === 'faulty' ? (
          <FindingCard {...props} />
        ) : (
          <RunOutput day={day} trial={trial} onPlace={onPlace} />
        )}
        {notes.length > 0 && <p className="muted small">{notes.join(' ')}</p>}
      </section>
      {!isOutdated && <AnswerChoice day={day} record={record} />}
      {setAside.length > 0 && !isOutdated && (
        <Disclosure title="Runs that were set aside">
          {setAside.map(({ why, example }) => (
            <div key={why} className="example">
              <p>{why}</p>
              <pre className="bounded">{example.input}</pre>
              <RunOutput day={day} trial={example} onPlace={onPlace} />
            </div>
          ))}
        </Disclosure>
      )}
    </>
  );
}
