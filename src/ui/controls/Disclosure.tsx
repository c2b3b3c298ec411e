import { ChevronRight } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';

/** A folded part of the side panel. Its content is mounted when first opened, and then kept. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details className="disclosure" onToggle={() => setWasOpened(true)}>
      <summary>
        {title}
        <ChevronRight size={15} aria-hidden />
      </summary>
      <div className="flow">
        <Suspense>{wasOpened && children}</Suspense>
      </div>
    </details>
  );
}
