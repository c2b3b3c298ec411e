import { Bug } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Day } from '../../../core/days.ts';
import { languageOf } from '../../../runner/languages.ts';
import { CannotRun, lineOfError, type CodeLine } from '../../../runner/program.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { InquiryProgress } from '../InquiryProgress.tsx';
import { updateDesk, useDesks } from '../desk.ts';
import { InputLine } from '../InputLine.tsx';
import { ArgumentsBar } from './ArgumentsBar.tsx';
import { Editor, type EditorHandle } from './Editor.tsx';
import { FileBar } from './FileBar.tsx';
import { editFile, findTheBug, huntInquiries, mainText } from './hunting.ts';
import { HuntSummary } from './HuntSummary.tsx';
import './program.css';
import { TerminalCommand } from './TerminalCommand.tsx';
import { useArrivals } from './useArrivals.ts';

export function FromProgram({ day }: { day: Day }): ReactNode {
  const { program, openPath, hunt } = useDesks((desks) => desks[day]);
  const inquiry = huntInquiries[day];
  const stage = inquiry.useStage();
  const editor = useRef<EditorHandle>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const isDragging = useArrivals(day);

  const file =
    program.files.find(({ path }) => path === openPath) ??
    program.files.find(({ path }) => path === program.main)!;
  const isBlank = mainText(program).trim() === '';
  const failing = hunt && !hunt.isStale ? lineOfError(hunt.trial.run.errors, program) : undefined;
  const needsTerminal = stage.state === 'failed' && stage.error instanceof CannotRun;

  const isOver = stage.state === 'done' || stage.state === 'failed';
  useEffect(() => {
    const isTyping = document.activeElement?.closest('.editor');
    if (isOver && !isTyping) outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [isOver]);

  // Progress goes beside the button, so that a run after each edit moves nothing.
  const activity = <InquiryProgress stage={stage} onCancel={inquiry.cancel} />;

  function goTo({ path, line }: CodeLine): void {
    flushSync(() => updateDesk(day, { openPath: path }));
    editor.current?.goToLine(line);
  }

  return (
    <div className="from-program flow">
      <div className="program-box" data-awaits-drop={isDragging || undefined}>
        <FileBar day={day} openPath={file.path} />
        <Editor
          ref={editor}
          text={file.text}
          runtime={languageOf(file.path).runtime}
          failingLine={failing?.path === file.path ? failing.line : undefined}
          onChange={(text) => editFile(day, file.path, text)}
          onRun={() => isBlank || findTheBug(day)}
        />
        <ArgumentsBar day={day} />
      </div>
      <div className="row">
        <Button look="primary" icon={Bug} disabled={isBlank} onClick={() => findTheBug(day)}>
          Find the bug
        </Button>
        {stage.state === 'working' ? activity : <InputLine />}
      </div>
      <div ref={outcome} className="outcome flow">
        {stage.state !== 'working' && activity}
        {needsTerminal && <TerminalCommand program={program} />}
        {hunt && !needsTerminal && <HuntSummary day={day} record={hunt} onPlace={goTo} />}
      </div>
      {!hunt && stage.state === 'idle' && (
        <p className="muted">
          Your program is run on tiny inputs until one goes wrong, and you see that one. It stays in
          this browser, with no network, so it cannot submit an answer.
        </p>
      )}
      {!needsTerminal && (
        <Disclosure title="Another language, or numpy?">
          <TerminalCommand program={program} />
        </Disclosure>
      )}
    </div>
  );
}
