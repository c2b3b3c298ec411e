import { Copy, Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Part } from '../core/debug/mistake.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import { copyText } from '../ui/controls/clipboard.ts';
import { reveal, useIsHidden } from '../ui/page/hiddenAnswers.ts';
import { showsInput, usePageView } from '../ui/page/pageView.ts';
import { isVisiting } from '../workspace/visiting.ts';
import { useAnswers, useShownDay, useWorkspace } from '../workspace/workspace.ts';
import { aboutDay } from './dayViews.ts';
import { judgeGuess } from '../ui/page/guess.ts';
import { useShowsSample } from './Welcome.tsx';

/** Whose the answers are, where they are not simply those of the user's input in the picture. */
function useOwnerOfAnswers(isApart: boolean): 'tiny' | 'sample' | 'input' | undefined {
  const isVisit = useShownDay(isVisiting);
  const isSample = useShowsSample();
  if (isVisit) return 'tiny';
  if (isSample) return 'sample';
  return isApart ? 'input' : undefined;
}

export function Answers(): ReactNode {
  const shownDay = useWorkspace((workspace) => workspace.day);
  const inputId = useWorkspace(({ day, days }) => days[day].document?.provenance.id);
  const newest = useAnswers();
  const hiding = usePageView((page) => page.hideAnswers);
  const working = useWorkspace(({ activity }) => activity.state === 'working');
  // Answers that come ahead of their input would count as revealed if the last input's were.
  const answers = hiding && working ? undefined : newest;
  const about = aboutDay(answers?.day ?? shownDay);
  const isApart = usePageView((page) => !showsInput(page));
  const owner = useOwnerOfAnswers(isApart);
  const [first, second] = about.meanings;
  return (
    <div
      className="answers"
      data-of={owner}
      data-apart={isApart || undefined}
      data-long={String(answers?.part2 ?? '').length > 7 || undefined}
    >
      <Answer part={1} value={answers?.part1} meaning={first} inputId={inputId} />
      <Answer
        part={2}
        value={answers?.part2}
        meaning={second}
        detail={answers && about.aboutPart2?.(answers)}
        inputId={inputId}
      />
      {isApart && (
        <p className="answers-note muted">
          These answers belong to the input in Explore. The lesson has a scene of its own.
        </p>
      )}
    </div>
  );
}

interface AnswerProps {
  part: Part;
  value?: number;
  meaning: string;
  detail?: string;
  inputId?: string;
}

function Answer({ part, value, meaning, detail, inputId }: AnswerProps): ReactNode {
  const hidden = useIsHidden(part) && value !== undefined;
  const [guess, setGuess] = useState<{ of: string; verdict: string }>();
  // A verdict holds only for the answer that it was given on.
  const question = `${inputId}/${value}`;
  const verdict = guess?.of === question && guess.verdict;
  const judge = (typed: string): void => {
    const { right, words } = judgeGuess(typed, value!);
    setGuess({ of: question, verdict: words });
    if (right) reveal(part);
  };
  return (
    <div className="answer" data-hidden={hidden || undefined}>
      <h2>
        Part {part}
        <span className="answer-verdict" aria-live="polite">
          {verdict}
        </span>
      </h2>
      <output className={hidden ? 'visually-hidden' : 'figure'} aria-label={`Part ${part}`}>
        {!hidden && value}
      </output>
      {hidden && <GuessField key={inputId} part={part} onGuess={judge} />}
      <IconButton
        icon={hidden ? Eye : Copy}
        label={`${hidden ? 'Reveal' : 'Copy'} part ${part}`}
        disabled={value === undefined}
        onClick={() => (hidden ? reveal(part) : void copyText(String(value), `Copied ${value}.`))}
      />
      <p className="muted small">{(!hidden && detail) || meaning}</p>
    </div>
  );
}

function GuessField({
  part,
  onGuess,
}: {
  part: Part;
  onGuess: (typed: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  // A phone's number pad has no Enter, so leaving the field is a guess too.
  const submit = (): void => {
    if (typed.trim()) onGuess(typed);
  };
  return (
    <input
      type="text"
      inputMode="numeric"
      autoComplete="off"
      placeholder="Guess"
      aria-label={`Guess part ${part}`}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && submit()}
      onBlur={submit}
    />
  );
}
