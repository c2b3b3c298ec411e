import { Plus } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.tsx';
import { FaultBoundary } from '../FaultBoundary.tsx';
import { newScript } from '../laterScripts.ts';

function LoadedDialog(props: { onClose: () => void }): ReactNode {
  const { NewDialog } = newScript.use();
  return <NewDialog {...props} />;
}

export function NewButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        New
      </Button>
      <FaultBoundary>
        <Suspense>{open && <LoadedDialog onClose={() => setOpen(false)} />}</Suspense>
      </FaultBoundary>
    </>
  );
}
