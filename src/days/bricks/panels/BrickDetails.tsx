import { bisectLeft } from 'd3-array';
import { X, Zap } from 'lucide-react';
import { useId, useState, type MouseEvent, type ReactNode } from 'react';
import { formatBrick, listOf } from '../../../core/bricks/stack.ts';
import { selectBrick, useSelectedBrick } from '../state/brickIdentity.ts';
import { useSolved, type Solved } from '../../../workspace/workspace.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { countOf, formatNumber } from '../../../ui/theme/format.ts';
import { spoken } from '../../../ui/stage/Tooltip.tsx';
import { disintegrateSelected } from '../state/actions.ts';
import { extremesOf } from './extremes.ts';
import { hoverOver } from '../state/hover.ts';
import { describeBrick, distanceFallen, labelOf, letterOf, nameOf, settledText } from '../names.ts';
import { helpersOf } from '../colouring.ts';

const MOST_LINKS = 24;

export function BrickDetails(): ReactNode {
  const solved = useSolved(22);
  const brick = useSelectedBrick();
  const { stack } = solved.result;
  return (
    <div className="flow brick-details" tabIndex={-1} onClickCapture={keepFocus}>
      <div className="row spread">
        <LineField lines={solved.result.brickLines} brick={brick} />
        {brick !== null && (
          <IconButton icon={X} label="Clear selection" onClick={() => selectBrick(null)} />
        )}
      </div>
      {brick === null ? <Overview solved={solved} /> : <Facts solved={solved} brick={brick} />}
      <div className="row spread">
        <p className="would-fall">
          <span className="muted">Would fall</span>
          <output className="figure" aria-label="Would fall">
            {brick !== null && stack.fallCount[brick]}
          </output>
        </p>
        <Button icon={Zap} disabled={brick === null} onClick={disintegrateSelected}>
          Disintegrate
        </Button>
      </div>
      <output className="visually-hidden" aria-label="Selection">
        {brick !== null && spoken(describeBrick(solved, brick))}
      </output>
    </div>
  );
}

/** Each button here removes or disables itself, which would leave the keyboard nowhere. */
function keepFocus({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('button'))
    currentTarget.focus({ preventScroll: true });
}

function LineField({ lines, brick }: { lines: Int32Array; brick: number | null }): ReactNode {
  const id = useId();
  /** What was typed that names no brick. It stays until the selection moves. */
  const [miss, setMiss] = useState<string>();
  if (brick !== null && miss !== undefined) setMiss(undefined);
  const type = (text: string): void => {
    const found = bisectLeft(lines, Number(text));
    const hit = text !== '' && lines[found] === Number(text);
    selectBrick(hit ? found : null);
    setMiss(hit ? undefined : text);
  };
  return (
    <span className="field line-field">
      <label htmlFor={id}>Brick on line</label>
      <input
        id={id}
        type="number"
        min={lines.at(0)}
        max={lines.at(-1)}
        aria-invalid={Boolean(miss)}
        value={brick === null ? (miss ?? '') : lines[brick]}
        onChange={({ target }) => type(target.value)}
      />
      {miss && <span className="small">No brick there</span>}
    </span>
  );
}

function Overview({ solved }: { solved: Solved<22> }): ReactNode {
  const { longestChain, keystone } = extremesOf(solved.result.stack);
  return (
    <p className="muted">
      Pick a brick to see what rests on it and what would fall without it.
      {longestChain > 0 && (
        <>
          {' '}
          The longest chain reaction, {countOf(longestChain, 'brick')}, starts at{' '}
          <BrickLinks solved={solved} bricks={[keystone]} />.
        </>
      )}
    </p>
  );
}

function Facts({ solved, brick }: { solved: Solved<22>; brick: number }): ReactNode {
  const { stack } = solved.result;
  const fallen = distanceFallen(stack, brick);
  const helpers = stack.fallCount[brick] === 0 ? helpersOf(stack, brick) : [];
  return (
    <dl className="facts brick-facts" aria-label={nameOf(solved, brick)}>
      {letterOf(solved, brick) && (
        <>
          <dt>Brick</dt>
          <dd>{letterOf(solved, brick)}</dd>
        </>
      )}
      <dt>Before</dt>
      <dd>
        <code>{formatBrick(stack, brick)}</code>
      </dd>
      <dt>After</dt>
      <dd>
        <code>{settledText(stack, brick)}</code>{' '}
        <span className="muted">{fallen ? `fell ${formatNumber(fallen)}` : 'stayed'}</span>
      </dd>
      <dt>Rests on</dt>
      <dd>
        <BrickLinks
          solved={solved}
          bricks={[...listOf(stack.supporters, brick)]}
          none="the ground"
        />
      </dd>
      <dt>Carries</dt>
      <dd>
        <BrickLinks solved={solved} bricks={[...listOf(stack.carried, brick)]} none="nothing" />
      </dd>
      {helpers.length > 0 && (
        <>
          <dt>Load also on</dt>
          <dd>
            <BrickLinks solved={solved} bricks={helpers} />
          </dd>
        </>
      )}
    </dl>
  );
}

function BrickLinks({
  solved,
  bricks,
  none,
}: {
  solved: Solved<22>;
  bricks: number[];
  none?: string;
}): ReactNode {
  if (bricks.length === 0) return none;
  return (
    <span className="brick-links">
      {bricks.slice(0, MOST_LINKS).map((brick) => (
        <Button
          key={brick}
          look="link"
          title={nameOf(solved, brick)}
          onClick={() => {
            hoverOver(null);
            selectBrick(brick);
          }}
          onPointerEnter={() => hoverOver(brick)}
          onPointerLeave={() => hoverOver(null)}
        >
          {letterOf(solved, brick) ? 'brick ' : 'line '}
          {labelOf(solved, brick)}
        </Button>
      ))}
      {bricks.length > MOST_LINKS && `and ${formatNumber(bricks.length - MOST_LINKS)} more`}
    </span>
  );
}
