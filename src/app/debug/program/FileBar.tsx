import { FileUp, FolderUp, type LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import { isSource, languageOf } from '../../../runner/languages.ts';
import { folderOf, fileNameOf } from '../../../runner/program.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Select } from '../../../ui/controls/choices.tsx';
import { tellFailure } from '../../../workspace/messages.ts';
import { updateDesk, useDesks } from '../desk.ts';
import { bringFiles } from './bringing.ts';
import { fromPicker } from './droppedFiles.ts';
import { mainText, setProgram } from './hunting.ts';

/** Above the editor: which file is shown and which is run, and the ways to bring others. */
export function FileBar({ day, openPath }: { day: Day; openPath: string }): ReactNode {
  const program = useDesks((desks) => desks[day].program);
  const sources = program.files
    .filter(({ path }) => isSource(path))
    .map(({ path }) => ({ value: path, label: labelOf(path) }));
  return (
    <div className="file-bar">
      {sources.length > 1 ? (
        <>
          <Select
            label="Run"
            options={sources}
            value={program.main}
            onChange={(main) => setProgram(day, { ...program, main })}
          />
          <Select
            label="Show"
            options={sources}
            value={openPath}
            onChange={(path) => updateDesk(day, { openPath: path })}
          />
        </>
      ) : (
        <span className="file-name muted">
          {mainText(program) === ''
            ? 'Your program'
            : `${program.main} · ${languageOf(program.main).name}`}
        </span>
      )}
      <span className="pickers">
        <Picker day={day} icon={FileUp} action="Files…" label="Program files" />
        <Picker day={day} icon={FolderUp} action="Folder…" label="Program folder" takesFolder />
      </span>
    </div>
  );
}

/** The name comes first, since a narrow box cuts off the end. */
function labelOf(path: string): string {
  const folders = folderOf(path).split('/').slice(1).join('/');
  return folders ? `${fileNameOf(path)} in ${folders}` : fileNameOf(path);
}

interface PickerProps {
  day: Day;
  icon: LucideIcon;
  action: string;
  label: string;
  takesFolder?: boolean;
}

function Picker({ day, icon, action, label, takesFolder }: PickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="quiet" icon={icon} onClick={() => input.current?.click()}>
        {action}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={label}
        {...(takesFolder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length)
            bringFiles(day, fromPicker(target.files), !takesFolder).catch(tellFailure);
          // So that the same files can be chosen again, once they have been edited.
          target.value = '';
        }}
      />
    </>
  );
}
