import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { Match } from '../../core/debug/explain.ts';
import type { Part } from '../../core/debug/mistake.ts';
import { isUntouchedSample, type Solved } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Segmented } from '../../ui/controls/choices.tsx';
import { formatNumber } from '../../ui/theme/format.ts';
import { pack } from '../../worker/parcel.ts';
import { MatchCard, OpenedExample } from './MatchCard.tsx';
import { zoomToSpot } from './SpotNote.tsx';
import { useInquiry } from './useInquiry.tsx';
import { Verdict } from './Verdict.tsx';

interface FromNumberProps {
  /** Absent while the input has no current result. */
  solved?: Solved;
  part: Part;
  onPart: (part: Part) => void;
  onNext: (way: 'output' | 'program') => void;
}

const PARTS = [
  { value: 1, label: 'Part 1' },
  { value: 2, label: 'Part 2' },
] as const;

/** Digits, bare or in groups of three. */
const WHOLE_NUMBER = String.raw`\s*-?(\d{1,15}|\d{1,3}([,._'\s]\d{3}){1,4})\s*`;

export function FromNumber({ solved, part, onPart, onNext }: FromNumberProps): ReactNode {
  const text = solved?.document.text;
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState<{ text: string; verdict: string }>();
  const inquiry = useInquiry<Match[]>(text);
  const opened = inquiry.result?.find(({ example }) => example.text === text);

  function forget(): void {
    setAsked(undefined);
    inquiry.reset();
  }

  function check(event: SubmitEvent): void {
    event.preventDefault();
    if (!solved) return;
    const input = solved.document.text;
    const answer = Number(typed.replace(/[^\d-]/g, ''));
    const excess = answer - solved.result[`part${part}`];
    forget();
    const other = part === 1 ? 2 : 1;
    const mixedUp = excess !== 0 && answer === solved.result[`part${other}`];
    const verdict =
      describeExcess(excess) + (mixedUp ? ` It is the right answer to part ${other}.` : '');
    setAsked({ text: input, verdict });
    if (excess === 0) return;
    inquiry.start(
      async (api, report) => api.explainAnswer(await pack(input), part, answer, report),
      ([first]) => first && zoomToSpot(first.spot),
    );
  }

  return (
    <>
      <p className="muted">
        Type what your program printed. Known mistakes are run on your input to see which give that
        number.
      </p>
      <form className="question" onSubmit={check}>
        <Segmented
          label="Part"
          options={PARTS}
          value={part}
          onChange={(next) => {
            onPart(next);
            forget();
          }}
        />
        <input
          type="text"
          aria-label="Your answer"
          placeholder="Number"
          title="A whole number"
          inputMode="numeric"
          autoComplete="off"
          required
          pattern={WHOLE_NUMBER}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            forget();
          }}
        />
        <Button type="submit" look="primary" disabled={!solved}>
          Check
        </Button>
      </form>
      <Verdict
        label="Verdict"
        text={
          solved && asked && asked.text === text
            ? asked.verdict + describeMatches(inquiry.result)
            : ''
        }
      />
      {asked &&
        solved &&
        (asked.text === text ? (
          <>
            {isUntouchedSample(solved.document.provenance) && (
              <p className="muted">
                That is for the sample. Paste your own input above to check against it.
              </p>
            )}
            {inquiry.activity}
            {inquiry.result?.map((match) => (
              <MatchCard key={match.id} match={match} solved={solved} />
            ))}
            {inquiry.result && (
              <NextSteps sure={inquiry.result.some(({ doubt }) => !doubt)} onNext={onNext} />
            )}
          </>
        ) : opened ? (
          <OpenedExample match={opened} solved={solved} />
        ) : (
          <p className="muted">The input has changed. Check again.</p>
        ))}
    </>
  );
}

function describeExcess(excess: number): string {
  if (excess === 0) return 'That is right.';
  return `Too ${excess > 0 ? 'high' : 'low'} by ${formatNumber(Math.abs(excess))}.`;
}

function describeMatches(matches?: Match[]): string {
  if (!matches) return '';
  if (matches.length === 0) return ' No known mistake gives this number.';
  return matches.length === 1
    ? ' This mistake gives exactly your number:'
    : ` Each of these ${matches.length} mistakes gives exactly your number:`;
}

function NextSteps({
  sure,
  onNext,
}: { sure: boolean } & Pick<FromNumberProps, 'onNext'>): ReactNode {
  return (
    <p className="muted">
      {sure ? 'If that is not it, ' : 'For a surer lead, '}
      <Button look="link" onClick={() => onNext('output')}>
        compare your output
      </Button>{' '}
      or{' '}
      <Button look="link" onClick={() => onNext('program')}>
        shrink your input
      </Button>
      .
    </p>
  );
}
