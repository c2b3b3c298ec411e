import type { ReactNode } from 'react';
import { Progress } from '../../ui/controls/Progress.tsx';
import type { InquiryState } from './Inquiry.ts';

/** The progress of an inquiry, or why it gave no result. */
export function InquiryProgress({
  stage,
  onCancel,
}: {
  stage: InquiryState<unknown, unknown>;
  onCancel: () => void;
}): ReactNode {
  switch (stage.state) {
    case 'working':
      return <Progress label={stage.doing} value={stage.fraction} onCancel={onCancel} />;
    case 'cancelled':
      return <p className="muted">Cancelled before it finished.</p>;
    case 'failed':
      return (
        <p role="alert" className="problem card">
          {stage.error.message}
        </p>
      );
    default:
      return null;
  }
}
