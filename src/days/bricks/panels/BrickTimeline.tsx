import { useCallback, type ReactNode } from 'react';
import type { Stack } from '../../../core/bricks/stack.ts';
import { Switch } from '../../../ui/controls/choices.tsx';
import { Timeline } from '../../../ui/stage/Timeline.tsx';
import { formatNumber } from '../../../core/words.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { fallenAt, type ChainReaction } from '../stack/chainReaction.ts';
import { timelineOf } from '../stack/drop.ts';
import { CLOSE_UP_LEVELS } from '../stack/scene.ts';
import { watchedIn } from '../stack/viewScene.ts';
import { useBrickView } from '../state/brickView.ts';
import { useCovered } from '../state/covered.ts';
import { dropClock, setFollowing, stopWatching, watchClock } from '../state/playing.ts';

/** The drop, or the chain reaction that is being watched. */
export function BrickTimeline({ solved }: { solved: Solved<22> }): ReactNode {
  const covered = useCovered();
  const watched = useBrickView((view) => watchedIn({ solved, view, covered }));
  return watched ? (
    <WaveTimeline reaction={watched} />
  ) : (
    <DropTimeline stack={solved.result.stack} />
  );
}

function DropTimeline({ stack }: { stack: Stack }): ReactNode {
  const describe = useCallback(
    (landed: number) => `${formatNumber(landed)} of ${formatNumber(stack.count)} landed`,
    [stack.count],
  );
  return (
    <Timeline clock={dropClock} describe={describe} {...timelineOf(stack)}>
      <FollowSwitch stack={stack} />
    </Timeline>
  );
}

function WaveTimeline({ reaction }: { reaction: ChainReaction }): ReactNode {
  const { stack, length, seconds } = reaction;
  const describe = useCallback(
    (step: number) =>
      `${formatNumber(fallenAt(reaction, step))} of ${formatNumber(reaction.fallers.length)} fallen`,
    [reaction],
  );
  return (
    <Timeline
      clock={watchClock}
      length={length}
      seconds={seconds}
      describe={describe}
      title="Chain reaction"
      onClose={stopWatching}
    >
      <FollowSwitch stack={stack} />
    </Timeline>
  );
}

function FollowSwitch({ stack }: { stack: Stack }): ReactNode {
  const follows = useBrickView((view) => view.followDrop);
  if (stack.settledHeight <= CLOSE_UP_LEVELS) return null;
  return <Switch label="Follow" checked={follows} onChange={setFollowing} />;
}
