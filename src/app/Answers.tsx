import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis } from '../core/analyse.ts';
import { describeEntry } from '../core/beams/entries.ts';
import { isCurrent, useWorkspace, type Workspace } from '../workspace/workspace.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import { copyText } from '../ui/controls/clipboard.ts';

const MEANINGS = {
  16: ['Tiles lit from the top left corner, heading east', 'Most tiles lit from any edge'],
  22: ['Bricks that are safe to remove', 'Bricks that fall, summed over every removal'],
};

/** The result for what the text box shows, and nothing older. */
function currentAnswers({ day, days, activity }: Workspace): Analysis | undefined {
  const result = days[day].solved?.result;
  const bareGround = result?.day === 22 && result.stack.count === 0;
  return isCurrent(days[day]) && activity.state !== 'working' && !bareGround ? result : undefined;
}

export function Answers(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const result = useWorkspace(currentAnswers);
  const [first, second] = MEANINGS[day];
  const best = result?.day === 16 ? `: ${describeEntry(result.best)}` : '';
  return (
    <div className="answers" data-long={String(result?.part2 ?? '').length > 7 || undefined}>
      <Answer name="Part 1" value={result?.part1} meaning={first} />
      <Answer name="Part 2" value={result?.part2} meaning={second + best} />
    </div>
  );
}

interface AnswerProps {
  name: string;
  value?: number;
  meaning: string;
}

function Answer({ name, value, meaning }: AnswerProps): ReactNode {
  return (
    <div className="answer">
      <h2>{name}</h2>
      <output className="figure" aria-label={name}>
        {value}
      </output>
      <IconButton
        icon={Copy}
        label={`Copy ${name.toLowerCase()}`}
        disabled={value === undefined}
        onClick={() => void copyText(String(value), `Copied ${value}.`)}
      />
      <p className="muted small">{meaning}</p>
    </div>
  );
}
