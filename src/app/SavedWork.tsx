import { Trash2, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { tellFailure } from '../workspace/messages.ts';
import { describeProvenance } from '../workspace/opening.ts';
import { deleteSavedInput } from '../workspace/saving/deleting.ts';
import { forgetEverything } from '../workspace/saving/forgetting.ts';
import type { SavedInput } from '../workspace/saving/formats.ts';
import {
  listSavedInputs,
  openSavedInput,
  useSavedInputs,
} from '../workspace/saving/savedInputs.ts';
import { reportStorageFailure } from '../workspace/saving/storage.ts';
import { isUntouchedSample } from '../workspace/workspace.ts';
import { Button, IconButton } from '../ui/controls/Button.tsx';
import { countOf } from '../core/words.ts';
import './savedWork.css';

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedWork(): ReactNode {
  const inputs = useSavedInputs().filter(({ provenance }) => !isUntouchedSample(provenance));
  useEffect(() => void listSavedInputs().catch(reportStorageFailure), []);
  return (
    <>
      <p className="muted">
        Each input that you open or edit is kept in this browser, and nowhere else.
      </p>
      {inputs.length > 0 && (
        <ul className="saved-list" aria-label="Saved inputs">
          {inputs.map((saved) => (
            <SavedRow key={saved.key} saved={saved} />
          ))}
        </ul>
      )}
      <Button icon={Trash2} onClick={confirmAndForget}>
        Forget everything
      </Button>
    </>
  );
}

function SavedRow({ saved }: { saved: SavedInput }): ReactNode {
  const name = describeProvenance(saved.provenance);
  const confirmAndDelete = (): void => {
    if (confirm(`Delete “${name}” from this browser? This cannot be undone.`))
      deleteSavedInput(saved).catch(tellFailure);
  };
  return (
    <li>
      <Button look="quiet" onClick={() => void openSavedInput(saved).catch(tellFailure)}>
        <span>
          Day {saved.day} · {name}
        </span>
        <span className="small">
          {countOf(saved.characters, 'character')} · {moment.format(saved.savedAt)}
        </span>
      </Button>
      <IconButton icon={X} label={`Delete ${name}`} onClick={confirmAndDelete} />
    </li>
  );
}

function confirmAndForget(): void {
  const question =
    'Delete every saved input, edit, view and program from this browser? This cannot be undone.';
  if (confirm(question)) forgetEverything().catch(tellFailure);
}
