import { Trash2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { tellFailure } from '../workspace/messages.ts';
import { adopt, describeProvenance } from '../workspace/opening.ts';
import { forgetEverything, reportStorageFailure } from '../workspace/saving/autosave.ts';
import type { SavedInput } from '../workspace/saving/formats.ts';
import { listSavedInputs, loadSavedText, useSavedInputs } from '../workspace/saving/savedInputs.ts';
import { isUntouchedSample } from '../workspace/workspace.ts';
import { Button } from '../ui/controls/Button.tsx';
import { countOf } from '../ui/theme/format.ts';

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function SavedWork(): ReactNode {
  const inputs = useSavedInputs().filter(({ provenance }) => !isUntouchedSample(provenance));
  useEffect(() => void listSavedInputs().catch(reportStorageFailure), []);
  return (
    <>
      <p className="muted">
        Each input that you open or edit is kept in this browser, and nowhere else.
      </p>
      {inputs.length > 0 && (
        <ul className="saved-inputs" aria-label="Saved inputs">
          {inputs.map((saved) => (
            <li key={saved.key}>
              <Button look="quiet" onClick={() => void reopen(saved).catch(tellFailure)}>
                <span>
                  Day {saved.day} · {describeProvenance(saved.provenance)}
                </span>
                <span className="small">
                  {countOf(saved.characters, 'character')} · {moment.format(saved.savedAt)}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Button icon={Trash2} onClick={confirmAndForget}>
        Forget everything
      </Button>
    </>
  );
}

async function reopen({ key, day, provenance }: SavedInput): Promise<void> {
  const { id: _id, ...known } = provenance;
  adopt(day, await loadSavedText(key), known);
}

function confirmAndForget(): void {
  if (!confirm('Delete every saved input, edit and view from this browser? This cannot be undone.'))
    return;
  forgetEverything().catch(tellFailure);
}
