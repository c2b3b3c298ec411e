import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Progress } from '../../ui/controls/Progress.tsx';
import { startDiagnosis, type Diagnosis, type DiagnosisJob } from '../../worker/diagnosis.ts';

type Stage<Result> =
  | { state: 'idle' }
  | { state: 'working'; fraction: number; doing: string }
  | { state: 'failed'; message: string }
  | { state: 'cancelled' }
  | { state: 'done'; result: Result };

interface Inquiry<Result> {
  result?: Result;
  /** The progress of the job, or why it gave no result. */
  activity: ReactNode;
  start(job: DiagnosisJob<Result>, then: (result: Result) => void): void;
  reset(): void;
}

/** One diagnosis at a time about the input `text`. A change of input cancels it. */
export function useInquiry<Result>(text: string | undefined): Inquiry<Result> {
  const [stage, setStage] = useState<Stage<Result>>({ state: 'idle' });
  const running = useRef<Diagnosis<Result>>(undefined);
  useEffect(() => () => running.current?.cancel(), [text]);

  function reset(): void {
    running.current?.cancel();
    running.current = undefined;
    setStage({ state: 'idle' });
  }

  function start(job: DiagnosisJob<Result>, then: (result: Result) => void): void {
    reset();
    setStage({ state: 'working', fraction: 0, doing: 'Reading the input' });
    const diagnosis = startDiagnosis(job, (fraction, doing) =>
      setStage({ state: 'working', fraction, doing }),
    );
    running.current = diagnosis;
    diagnosis.result.then(
      (result) => {
        if (running.current !== diagnosis) return;
        setStage(result === undefined ? { state: 'cancelled' } : { state: 'done', result });
        if (result !== undefined) then(result);
      },
      ({ message }: Error) => setStage({ state: 'failed', message }),
    );
  }

  return {
    result: stage.state === 'done' ? stage.result : undefined,
    activity: <Activity stage={stage} onCancel={() => running.current?.cancel()} />,
    start,
    reset,
  };
}

function Activity({ stage, onCancel }: { stage: Stage<unknown>; onCancel: () => void }): ReactNode {
  switch (stage.state) {
    case 'working':
      return <Progress label={stage.doing} value={stage.fraction} onCancel={onCancel} />;
    case 'cancelled':
      return <p className="muted">Cancelled before it finished.</p>;
    case 'failed':
      return (
        <p role="alert" className="problem card">
          {stage.message}
        </p>
      );
    default:
      return null;
  }
}
