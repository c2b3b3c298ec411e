import type { ReactNode } from 'react';
import { cancelWork } from '../../workspace/solving.ts';
import { useWorkspace } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Progress } from '../../ui/controls/Progress.tsx';

export function ActivityNote(): ReactNode {
  const activity = useWorkspace((workspace) => workspace.activity);
  if (activity.state === 'idle') return null;
  if (activity.state === 'working') {
    return (
      <div className="activity floating">
        <Progress label={activity.label} onCancel={cancelWork} />
      </div>
    );
  }
  return (
    <div className="activity floating row spread">
      <p role="alert">{activity.reason}</p>
      <Button onClick={activity.retry}>Try again</Button>
    </div>
  );
}
