import type { ReactNode } from 'react';

export function HowItWorks(): ReactNode {
  return (
    <>
      <p>
        Light moves one tile a step. A mirror, <code>/</code> or <code>\</code>, turns it by a right
        angle. A splitter, <code>|</code> or <code>-</code>, lets it through a pointed end, but
        light that strikes the flat side leaves by both ends. Every tile it touches is energized.
      </p>
      <p>
        Light that enters a tile the way earlier light did can find nothing new, so the trace stops
        there. That is why it ends even when the light goes round for ever.
      </p>
      <p>
        Part 2 does not need a trace for each entry. A struck splitter always lights the same two
        stretches, wherever the light came from, so the splitters form a small graph. Most of it is
        one loop in which each sets off all the others: switch on <b>Loops</b> to see it.
      </p>
      <p>
        Every entry that reaches that loop lights all of it, which is why the long bars are nearly
        equal. The solver lights the loop once, and for each entry adds only the way in.
      </p>
    </>
  );
}
