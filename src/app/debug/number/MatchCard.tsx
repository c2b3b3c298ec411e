import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import type { Match } from '../../../core/debug/explain.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { visitInput } from '../../../workspace/visiting.ts';
import { MistakeCard } from '../MistakeCard.tsx';
import { SpotNote } from '../SpotNote.tsx';
import { TakeInput } from '../TakeInput.tsx';

interface MatchProps {
  day: Day;
  match: Match;
}

export function MatchCard({ day, match }: MatchProps): ReactNode {
  const { doubt, spot, example } = match;
  return (
    <MistakeCard mistake={match} evidence={doubt} isWeak={doubt !== undefined}>
      <SpotNote day={day} heading="First goes wrong at" spot={spot} />
      <div className="example">
        <strong>Try your program on this</strong>
        {example.first && <p>{example.first}</p>}
        <pre>{example.text}</pre>
        <ExampleAnswers match={match} />
        <div className="row">
          <TakeInput text={example.text} asFile={example.asFile} />
          <Button icon={Eye} onClick={() => visitInput(example.text, 'Tiny input')}>
            Open input
          </Button>
        </div>
      </div>
    </MistakeCard>
  );
}

/** Stands in for the verdict while a match's tiny input is open in place of the user's. */
export function OpenedExample({ day, match }: MatchProps): ReactNode {
  return (
    <article className="mistake card flow" aria-label="Tiny input">
      <header>
        <p className="eyebrow">Tiny input for</p>
        <h3>{match.title}</h3>
      </header>
      {match.example.first && <p>{match.example.first}</p>}
      <ExampleAnswers match={match} />
      <SpotNote day={day} heading="First goes wrong at" spot={match.example.spot} />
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
