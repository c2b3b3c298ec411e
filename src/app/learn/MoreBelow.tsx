import { ArrowDown } from 'lucide-react';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { Button } from '../../ui/controls/Button.tsx';
import { prefersReducedMotion } from '../../ui/theme/motion.ts';

/** The share of the panel that one press scrolls. The step bar covers some of the rest. */
const PAGE = 0.6;

/** Offers the way down while the `end` of the step, and so perhaps its question, is out of sight. */
export function MoreBelow({ end }: { end: RefObject<HTMLElement | null> }): ReactNode {
  const [isBelow, setBelow] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { boundingClientRect, rootBounds } = entries.at(-1)!;
        setBelow(rootBounds !== null && boundingClientRect.top > rootBounds.bottom);
      },
      { root: end.current!.closest('.panel') },
    );
    observer.observe(end.current!);
    return () => observer.disconnect();
  }, [end]);
  const scroll = (): void => {
    const panel = end.current!.closest('.panel')!;
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    panel.scrollBy({ top: panel.clientHeight * PAGE, behavior });
  };
  return (
    isBelow && (
      <span className="more-below">
        <Button icon={ArrowDown} tabIndex={-1} onClick={scroll}>
          More
        </Button>
      </span>
    )
  );
}
