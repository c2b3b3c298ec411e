import { bisectLeft } from 'd3-array';
import { Play, Scissors, Zap } from 'lucide-react';
import { useId, useState, type MouseEvent, type ReactNode } from 'react';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { formatBrick, listOf } from '../../../core/bricks/stack.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Card } from '../../../ui/controls/Card.tsx';
import { Cover } from '../../../ui/page/Spoiler.tsx';
import { spoken } from '../../../ui/stage/Tooltip.tsx';
import { countOf, formatNumber } from '../../../core/words.ts';
import { useSolved, type Solved } from '../../../workspace/workspace.ts';
import { keepChainReaction } from '../build/keep.ts';
import { helpersOf } from '../colouring.ts';
import { describeBrick, distanceFallen, labelOf, letterOf, nameOf, settledText } from '../names.ts';
import { disintegrateSelected, selectBrick } from '../state/actions.ts';
import { useSelectedBrick } from '../state/brickIdentity.ts';
import { useCovered } from '../state/covered.ts';
import { hoverOver } from '../state/hover.ts';
import { watchItFall } from '../state/playing.ts';
import { useSite } from '../state/site.ts';
import { extremesOf } from './extremes.ts';

const MOST_LINKS = 24;

interface BrickProps {
  solved: Solved<22>;
  brick: Brick;
  /** Off while Hide answers covers what would fall. */
  withFalls: boolean;
}

export function BrickDetails(): ReactNode {
  const solved = useSolved(22);
  const brick = useSelectedBrick();
  const withFalls = useCovered() === 'nothing';
  const isBuilding = useSite((site) => site !== null);
  return (
    <div className="flow brick-details" tabIndex={-1} onClickCapture={keepFocus}>
      <div className="row spread">
        <LineField lines={solved.result.brickLines} brick={brick} />
        <p className="would-fall">
          <span className="muted">Would fall</span>
          <output className="figure" aria-label="Would fall">
            {brick !== null && (withFalls ? solved.result.stack.fallCount[brick] : <Cover />)}
          </output>
        </p>
      </div>
      {brick === null ? (
        <Overview solved={solved} withFalls={withFalls} />
      ) : isBuilding ? (
        // A card would raise a phone's sheet over the work.
        <Facts solved={solved} brick={brick} withFalls={withFalls} />
      ) : (
        <BrickCard solved={solved} brick={brick} withFalls={withFalls} />
      )}
      <output className="visually-hidden" aria-label="Selection">
        {brick !== null && spoken(describeBrick(solved, brick, withFalls))}
      </output>
    </div>
  );
}

/** Most buttons here remove themselves, which would leave the keyboard nowhere. */
function keepFocus({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('button'))
    currentTarget.focus({ preventScroll: true });
}

function BrickCard(props: BrickProps): ReactNode {
  const { solved, brick, withFalls } = props;
  const falls = solved.result.stack.fallCount[brick];
  const hasChain = withFalls && falls > 0;
  const outcome = falls > 0 ? `holds up ${formatNumber(falls)}` : 'safe to remove';
  const letter = letterOf(solved, brick);
  return (
    <Card
      label="Selected brick"
      title={
        <>
          {letter ? `Brick ${letter}` : `Line ${labelOf(solved, brick)}`}
          {withFalls && <span className="muted"> · {outcome}</span>}
        </>
      }
      subject={brick}
      onClose={() => selectBrick(null)}
      actions={
        <>
          {hasChain && (
            <Button look="primary" icon={Play} onClick={watchItFall}>
              Watch it fall
            </Button>
          )}
          <Button icon={Zap} aria-describedby="disintegrate-note" onClick={disintegrateSelected}>
            Disintegrate
          </Button>
        </>
      }
    >
      <Facts {...props} />
      <p id="disintegrate-note" className="small muted">
        Disintegrate deletes this line from the input.
      </p>
      {hasChain && (
        <Button look="quiet" icon={Scissors} onClick={() => keepChainReaction(brick)}>
          Keep only this chain reaction
        </Button>
      )}
    </Card>
  );
}

function LineField({ lines, brick }: { lines: Int32Array; brick: Brick | null }): ReactNode {
  const id = useId();
  /** What was typed that names no brick. It stays until the selection or the input changes. */
  const [miss, setMiss] = useState<{ text: string; lines: Int32Array }>();
  if (miss && (brick !== null || miss.lines !== lines)) setMiss(undefined);
  const type = (text: string): void => {
    const found = bisectLeft(lines, Number(text));
    const hit = text !== '' && lines[found] === Number(text);
    selectBrick(hit ? found : null);
    setMiss(hit ? undefined : { text, lines });
  };
  return (
    <span className="field line-field">
      <label htmlFor={id}>Brick on line</label>
      <input
        id={id}
        type="number"
        min={lines.at(0)}
        max={lines.at(-1)}
        aria-invalid={Boolean(miss?.text)}
        value={brick === null ? (miss?.text ?? '') : lines[brick]}
        onChange={({ target }) => type(target.value)}
      />
      {miss?.text && <span className="small">No brick there</span>}
    </span>
  );
}

function Overview({ solved, withFalls }: Omit<BrickProps, 'brick'>): ReactNode {
  const { longestChain, keystone } = extremesOf(solved.result.stack);
  return (
    <p className="muted">
      Pick a brick to see what rests on it and what would fall without it.
      {withFalls && longestChain > 0 && (
        <>
          {' '}
          The longest chain reaction, {countOf(longestChain, 'brick')}, starts at{' '}
          <BrickLinks solved={solved} bricks={[keystone]} />.
        </>
      )}
    </p>
  );
}

function Facts({ solved, brick, withFalls }: BrickProps): ReactNode {
  const { stack } = solved.result;
  const fallen = distanceFallen(stack, brick);
  const helpers = withFalls && stack.fallCount[brick] === 0 ? helpersOf(stack, brick) : [];
  return (
    <dl className="facts brick-facts" aria-label={nameOf(solved, brick)}>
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
  bricks: Brick[];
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
