import { Copy, Eye, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Match } from '../../core/debug/explain.ts';
import { undo } from '../../workspace/editing.ts';
import { openText } from '../../workspace/opening.ts';
import type { Solved } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyText } from '../../ui/controls/clipboard.ts';
import { SpotNote } from './SpotNote.tsx';

interface MatchProps {
  match: Match;
  solved: Solved;
}

export function MatchCard({ match, solved }: MatchProps): ReactNode {
  const { title, how, doubt, explanation, fix, spot, example } = match;
  return (
    <article className="match card flow" aria-label={title}>
      <div>
        <h3>{title}</h3>
        {how && <p className="muted small">In this form: {how}</p>}
      </div>
      {doubt && (
        <p className="doubt small">
          <strong>Weak evidence.</strong> {doubt}
        </p>
      )}
      <p>{explanation}</p>
      <p>
        <strong>Fix:</strong> {fix}
      </p>
      <SpotNote heading="First goes wrong at" spot={spot} result={solved.result} />
      <div className="example">
        <strong>Try your program on this</strong>
        <pre>{example.text}</pre>
        <ExampleAnswers match={match} />
        <div className="row">
          <Button icon={Copy} onClick={() => void copyText(example.text, 'Copied the tiny input.')}>
            Copy input
          </Button>
          <Button icon={Eye} onClick={() => openText(example.text, { name: 'Tiny input' })}>
            Open input
          </Button>
        </div>
      </div>
    </article>
  );
}

/** Stands in for the verdict while a match's tiny input is open in place of the user's. */
export function OpenedExample({ match, solved }: MatchProps): ReactNode {
  return (
    <article className="match card flow" aria-label="Tiny input">
      <div>
        <p className="muted small">The view shows the tiny input for</p>
        <h3>{match.title}</h3>
      </div>
      <ExampleAnswers match={match} />
      <SpotNote heading="First goes wrong at" spot={match.example.spot} result={solved.result} />
      <Button icon={Undo2} onClick={undo}>
        Back to my input
      </Button>
    </article>
  );
}

function ExampleAnswers({ match: { how, example } }: { match: Match }): ReactNode {
  return (
    <dl className="facts">
      <dt>Right answer</dt>
      <dd>{example.right}</dd>
      <dt>{example.how === how ? 'With the mistake' : `When ${example.how}`}</dt>
      <dd>{example.wrong}</dd>
    </dl>
  );
}
