import { useEffect, useRef, type ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import { plainText } from '../../../core/debug/hunt/numbers.ts';
import { fileNameOf, lineOfError, type CodeLine } from '../../../runner/program.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDesks } from '../desk.ts';
import type { ShownTrial } from './huntRecord.ts';

export interface ReportProps {
  day: Day;
  /** Goes to a line of the user's code. */
  onPlace: (place: CodeLine) => void;
}

/** What the program printed in one run, with the lines that hold its answers marked. */
export function RunOutput({ day, trial, onPlace }: ReportProps & { trial: ShownTrial }): ReactNode {
  const { output, errors } = trial.run;
  const place = lineOfError(
    errors,
    useDesks((desks) => desks[day].program),
  );
  const answerLines = trial.answers.flatMap(({ line }) => line ?? []);
  return (
    <>
      {errors !== '' && (
        <div className="example">
          <div className="row spread">
            <p className="eyebrow">{place ? 'Where it stopped' : 'Standard error'}</p>
            {place && (
              <Button look="link" onClick={() => onPlace(place)}>
                {fileNameOf(place.path)}, line {place.line}
              </Button>
            )}
          </div>
          <Printed label="Errors" text={errors} marked={answerLines} />
        </div>
      )}
      {output !== '' && (
        <div className="example">
          <p className="eyebrow">
            Its output{answerLines.length > 0 && ', with the answers marked'}
          </p>
          <Printed label="Output" text={output} marked={answerLines} />
        </div>
      )}
    </>
  );
}

function Printed({
  label,
  text,
  marked,
}: {
  label: string;
  text: string;
  marked: string[];
}): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  const lines = plainText(text).trimEnd().split('\n');
  const chosen = new Set(
    marked.map((answer) => lines.findLastIndex((line) => line.trim() === answer.trim())),
  );
  useEffect(() => {
    const mark = box.current!.querySelector('mark');
    box.current!.scrollTop = mark
      ? mark.offsetTop - box.current!.clientHeight / 2
      : box.current!.scrollHeight;
  }, [text]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls.
    <pre ref={box} className="bounded" role="group" aria-label={label} tabIndex={0}>
      {lines.map((line, index) =>
        chosen.has(index) ? <mark key={index}>{`${line}\n`}</mark> : `${line}\n`,
      )}
    </pre>
  );
}
