import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { judgeGuess, type Verdict } from '../page/guess.ts';
import { useShowInPanel } from '../page/sheet.ts';
import { answerQuestion, giveUpQuestion, useQuestion } from './question.ts';

interface AskProps {
  question: ReactNode;
  /** The right count. Without one, the figure takes the answer and calls `answerQuestion`. */
  count?: number;
  /** The answer and why, shown once the question is answered or given up. */
  children: ReactNode;
}

/** Asks first, and then shows why. */
export function Ask({ question, count, children }: AskProps): ReactNode {
  const { verdict, open } = useQuestion();
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  // The controls go when the question closes, which would leave the keyboard nowhere.
  const keepFocus = (): void => form.current!.focus({ preventScroll: true });
  const check = (answer: number): void => {
    const judged = judgeGuess(typed, answer);
    if (judged.right) keepFocus();
    answerQuestion(judged);
  };
  return (
    <form
      ref={form}
      className="ask card"
      aria-label="Question"
      tabIndex={-1}
      onSubmit={(event) => {
        event.preventDefault();
        if (count !== undefined) check(count);
      }}
    >
      <p id={id} className="ask-question">
        {question}
      </p>
      {open && (
        <div className="row">
          {count !== undefined && (
            <>
              <input
                type="text"
                inputMode="numeric"
                autoComplete="off"
                aria-label="Your guess"
                aria-describedby={id}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
              <Button type="submit">Check</Button>
            </>
          )}
          <Button
            look="quiet"
            onClick={() => {
              keepFocus();
              giveUpQuestion();
            }}
          >
            Show me
          </Button>
        </div>
      )}
      <div className="ask-outcome" role="status" aria-label="Outcome">
        {(verdict || !open) && <Outcome verdict={verdict}>{!open && children}</Outcome>}
      </div>
    </form>
  );
}

/** An answer given in the picture may find the question scrolled away, or the sheet lowered. */
function Outcome({ verdict, children }: { verdict?: Verdict; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useShowInPanel(box, verdict);
  return (
    <div ref={box}>
      {verdict && <b className="ask-verdict">{verdict.words}. </b>}
      {children}
    </div>
  );
}
