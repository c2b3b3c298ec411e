import type { ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import { useDesks } from '../desk.ts';
import { editArguments, mainText } from './hunting.ts';

const READS_ARGUMENTS = /\bargv\b|argparse|Deno\.args/;

/** Only for a program that reads its command line. */
export function ArgumentsBar({ day }: { day: Day }): ReactNode {
  const program = useDesks((desks) => desks[day].program);
  if (!program.arguments && !READS_ARGUMENTS.test(mainText(program))) return null;
  return (
    <label className="arguments-bar">
      Arguments
      <input
        type="text"
        placeholder="Optional, such as --part 2"
        spellCheck={false}
        autoCapitalize="off"
        value={program.arguments ?? ''}
        onChange={({ target }) => editArguments(day, target.value)}
      />
    </label>
  );
}
