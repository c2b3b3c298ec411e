import { useEffect, type ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import type { Match } from '../../../core/debug/explain.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented } from '../../../ui/controls/choices.tsx';
import { useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import { formatNumber } from '../../../core/words.ts';
import { useDayViews } from '../../dayViews.ts';
import { InquiryProgress } from '../InquiryProgress.tsx';
import { showRoute, useDesks } from '../desk.ts';
import { InputLine } from '../InputLine.tsx';
import { PrintingHelp } from '../output/PrintingHelp.tsx';
import { PART_OPTIONS } from '../partOptions.ts';
import { useSolvedKey, useSolvedText } from '../shownInput.ts';
import { VerdictLine } from '../VerdictLine.tsx';
import { changeNumber, checkNumber, numberInquiries, type NumberQuestion } from './checking.ts';
import { MatchCard, OpenedExample } from './MatchCard.tsx';
import { PackList } from './PackList.tsx';

/** Digits, bare or in groups of three. */
const WHOLE_NUMBER = String.raw`\s*-?(\d{1,15}|\d{1,3}([,._'\s]\d{3}){1,4})\s*`;

export function FromNumber({ day }: { day: Day }): ReactNode {
  const { number, part, checkedOn } = useDesks((desks) => desks[day]);
  const { findings } = useDayViews(day);
  const text = useSolvedText(day);
  const isHidden = useIsHidden(part);
  const inquiry = numberInquiries[day];
  const stage = inquiry.useStage();
  const { question } = stage;
  const found = stage.state === 'done' ? stage.result : undefined;
  const isFresh = question !== undefined && question.input === text;
  const isWrong = question?.answer !== question?.right;
  const opened = found?.matches.find(({ example }) => example.text === text);
  const showsPack = isFresh || found?.pack.some((item) => item.text === text);

  const wasChecked = useSolvedKey(day) === checkedOn && stage.state === 'idle';
  useEffect(() => {
    if (wasChecked) void checkNumber(day);
  }, [wasChecked, day]);

  return (
    <>
      <p className="muted">
        Type what your program printed. Known mistakes are run on your input to see which give that
        number.
      </p>
      <form
        className="question"
        onSubmit={(event) => {
          event.preventDefault();
          if (text) void checkNumber(day, findings);
        }}
      >
        <Segmented
          label="Part"
          options={PART_OPTIONS}
          value={part}
          onChange={(next) => changeNumber(day, { part: next })}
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
          value={number}
          onChange={({ target }) => changeNumber(day, { number: target.value })}
        />
        <Button type="submit" look="primary" disabled={!text}>
          Check
        </Button>
      </form>
      <InputLine />
      <VerdictLine
        label="Verdict"
        text={
          isFresh
            ? describeAnswer(question, isHidden) + (isWrong ? describeMatches(found?.matches) : '')
            : ''
        }
      />
      {(isFresh || stage.state === 'working') && isWrong && (
        <InquiryProgress stage={stage} onCancel={inquiry.cancel} />
      )}
      {isFresh &&
        found?.matches.map((match) => <MatchCard key={match.id} day={day} match={match} />)}
      {isFresh && isWrong && found && <NextSteps isSure={found.pack.length === 0} />}
      {!isFresh && opened && <OpenedExample day={day} match={opened} />}
      {showsPack && found && found.pack.length > 0 && (
        <>
          <PackList pack={found.pack} part={part} isOpen={found.matches.length === 0} />
          <PrintingHelp day={day} />
        </>
      )}
      {question && text && !showsPack && !opened && (
        <p className="muted">The input has changed. Check again.</p>
      )}
    </>
  );
}

function describeAnswer({ answer, right, other, part }: NumberQuestion, isHidden: boolean): string {
  if (answer === right) return 'That is right.';
  const side = `Too ${answer > right ? 'high' : 'low'}`;
  if (isHidden) return `${side}.`;
  const mixUp = answer === other ? ` It is the right answer to part ${3 - part}.` : '';
  return `${side} by ${formatNumber(Math.abs(answer - right))}.${mixUp}`;
}

function describeMatches(matches?: Match[]): string {
  if (!matches) return '';
  if (matches.length === 0) return ' No known mistake gives this number.';
  return matches.length === 1
    ? ' This mistake gives exactly your number:'
    : ` Each of these ${matches.length} mistakes gives exactly your number:`;
}

function NextSteps({ isSure }: { isSure: boolean }): ReactNode {
  return (
    <p className="muted">
      {isSure ? 'If that is not it, ' : 'For a surer lead, '}
      <Button look="link" onClick={() => showRoute('program')}>
        run your program here
      </Button>{' '}
      or{' '}
      <Button look="link" onClick={() => showRoute('output')}>
        compare your output
      </Button>
      .
    </p>
  );
}
