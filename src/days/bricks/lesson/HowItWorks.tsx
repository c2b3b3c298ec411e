import type { ReactNode } from 'react';

export function HowItWorks(): ReactNode {
  return (
    <>
      <p>
        The bricks drop lowest first. For each column of the footprint the solver remembers the
        brick on top. A brick lands on the highest of those beneath it, and all that reach that
        height are its supporters.
      </p>
      <p>
        Follow the supporters down from a brick and every way ends on the ground. If all those ways
        pass through one brick, that brick <i>dominates</i> it: take the dominator out, and the
        brick falls.
      </p>
      <p>
        Hang each brick from its nearest dominator and you have a tree. It grows as the bricks land:
        a brick’s place is where the branches of its supporters meet. Switch on{' '}
        <b>Dominator tree</b> in the support graph to see it.
      </p>
      <p>
        What falls with a brick is exactly its branch. So part 1 counts the leaves, and part 2 adds
        up the sizes of all branches, without removing a single brick.
      </p>
    </>
  );
}
