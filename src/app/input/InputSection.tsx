import { useRef, type ReactNode } from 'react';
import { describeProvenance } from '../../workspace/opening.ts';
import {
  isCurrent,
  isUntouchedSample,
  useShownDay,
  useWorkspace,
} from '../../workspace/workspace.ts';
import { aboutDay } from '../dayViews.ts';
import { InputBox, type InputBoxHandle } from './InputBox.tsx';
import { OpenControls } from './OpenControls.tsx';
import { ProblemAlert } from './ProblemAlert.tsx';
import './input.css';

/** `children` join the row of buttons. */
export function InputSection({ children }: { children?: ReactNode }): ReactNode {
  const about = aboutDay(useWorkspace((workspace) => workspace.day));
  const state = useShownDay((shown) => shown);
  const isBusy = useWorkspace(({ activity }) => activity.state === 'working');
  const box = useRef<InputBoxHandle>(null);
  const { document, draft, solved } = state;
  const provenance = draft ? undefined : document?.provenance;
  const result = isCurrent(state) ? solved?.result : undefined;
  // The doubt stands beside the answers.
  const notices = result?.notices.filter((notice) => notice !== result.doubt?.message) ?? [];

  return (
    <section className="input flow" aria-label="Input">
      <div>
        <InputBox
          ref={box}
          rowPiece={about.rowPiece}
          text={draft?.text ?? document?.text ?? ''}
          problem={draft?.problem}
          isSample={provenance !== undefined && isUntouchedSample(provenance)}
          isBusy={isBusy}
        />
        <p className="input-caption muted small">
          <span>{provenance && describeProvenance(provenance)}</span>
          <span>{result && about.summarise(result)}</span>
        </p>
      </div>
      {draft?.problem && (
        <ProblemAlert problem={draft.problem} onGoTo={() => box.current?.goToProblem()} />
      )}
      {notices.length > 0 && (
        <ul className="notices small" aria-label="Notices">
          {notices.map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      <OpenControls>{children}</OpenControls>
    </section>
  );
}
