import { Suspense, useLayoutEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Disclosure } from '../ui/controls/Disclosure.tsx';
import { TabPanel } from '../ui/controls/Tabs.tsx';
import { usePageView, type Mode } from '../ui/page/pageView.ts';
import { openSheet, useIsPhone } from '../ui/page/sheet.ts';
import { useShownDay } from '../workspace/workspace.ts';
import { DayPart } from './DayPart.tsx';
import { Footer } from './Footer.tsx';
import { FaultBoundary } from './FaultBoundary.tsx';
import { InputSection } from './input/InputSection.tsx';
import { debugScript, savedWorkScript } from './laterScripts.ts';
import { Learn } from './Learn.tsx';
import { NewButton } from './new/NewButton.tsx';
import { useIsOutdated } from './Stage.tsx';
import { Welcome } from './Welcome.tsx';

const PANELS: Record<Mode, ComponentType> = {
  explore: Explore,
  learn: () => <Learn part="LessonPanel" />,
  debug: Debug,
};

/** The present mode's own controls, beside the picture or in a phone's sheet. */
export function Panel(): ReactNode {
  const mode = usePageView((page) => page.mode);
  const panel = useRef<HTMLDivElement>(null);
  const Content = PANELS[mode];
  useLayoutEffect(() => {
    panel.current!.scrollTop = 0;
  }, [mode]);
  return (
    <div ref={panel} className="panel" tabIndex={-1} onFocus={openSheet}>
      <TabPanel tab={mode} className="mode-panel">
        <FaultBoundary key={mode}>
          <Suspense>
            <Content />
          </Suspense>
        </FaultBoundary>
      </TabPanel>
      <Footer />
    </div>
  );
}

function Explore(): ReactNode {
  const outdated = useIsOutdated();
  const hasIncoming = useShownDay((state) => state.draft !== undefined);
  const isPhone = useIsPhone();
  return (
    <>
      {!isPhone && <Welcome />}
      <InputSection>
        <NewButton />
      </InputSection>
      {!outdated && (
        <section className="details flow" aria-label="Details" inert={hasIncoming}>
          <DayPart part="Details" />
        </section>
      )}
      <Disclosure title="Saved work">
        <SavedWork />
      </Disclosure>
      <p className="credit muted small">
        Unofficial. Puzzles by Eric Wastl, from{' '}
        <a href="https://adventofcode.com/2023" rel="noreferrer">
          Advent of Code
        </a>
        .
      </p>
    </>
  );
}

function SavedWork(): ReactNode {
  const script = savedWorkScript.use();
  return <script.SavedWork />;
}

function Debug(): ReactNode {
  const hasResult = useShownDay((state) => state.solved !== undefined);
  const { DebugPanel } = debugScript.use();
  return (
    <>
      <h2 className="mode-title">Why is my answer wrong?</h2>
      {hasResult && <DebugPanel />}
    </>
  );
}
