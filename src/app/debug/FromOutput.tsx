import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { indexOfEntry } from '../../days/beams/state/targets.ts';
import { describeEntry, entryAt, PART_1_ENTRY } from '../../core/beams/entries.ts';
import type { Subject } from '../../core/debug/compare/compare.ts';
import type { Comparison } from '../../core/debug/compare/output.ts';
import type { Day } from '../../core/samples.ts';
import { useBeamView } from '../../days/beams/state/beamView.ts';
import { clearFindings, useFindings } from '../../workspace/findings.ts';
import type { Solved } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Segmented, Switch } from '../../ui/controls/choices.tsx';
import { copyText } from '../../ui/controls/clipboard.ts';
import { startDiagnosis } from '../../worker/diagnosis.ts';
import { pack } from '../../worker/parcel.ts';
import { OutputBox } from './OutputBox.tsx';
import { showSpot, SpotNote } from './SpotNote.tsx';
import { useInquiry } from './useInquiry.tsx';
import { Verdict } from './Verdict.tsx';

const LISTS = [
  { value: 'settled', label: 'Settled bricks' },
  { value: 'falls', label: 'Fall counts' },
] as const;

const PLACEHOLDERS = {
  map: '######....\n.#...#....\n# for an energized tile, . for a dark one',
  settled: '1,0,1~1,2,1\n0,0,2~2,0,2\nOne brick a line, in any order',
  falls: '6\n0\nOne count a line, for every brick',
};

export function FromOutput({ day, solved }: { day: Day; solved?: Solved }): ReactNode {
  const text = solved?.document.text;
  const [output, setOutput] = useState('');
  const [list, setList] = useState<Subject['list']>('settled');
  const [comparedOn, setComparedOn] = useState<{ text: string; entry: string }>();
  const chosen = useBeamView((view) => view.entry);
  const grid = solved?.result.day === 16 && solved.result.grid;
  const entry = grid ? entryAt(grid, indexOfEntry(grid, chosen)) : PART_1_ENTRY;
  const inquiry = useInquiry<Comparison>(text);

  function forget(): void {
    setComparedOn(undefined);
    inquiry.reset();
    clearFindings();
  }

  function compare(input: string): void {
    forget();
    setComparedOn({ text: input, entry: describeEntry(entry) });
    inquiry.start(
      async (api) => api.compareOutput(await pack(input), { entry, list }, output),
      (comparison) => comparison.earliest && showSpot(comparison.earliest, comparison),
    );
  }

  function copyOurs(input: string): void {
    const { result } = startDiagnosis(async (api) =>
      api.rightOutput(await pack(input), { entry, list }),
    );
    void copyText(result.then(String), 'Copied the right output.');
  }

  const isFresh =
    solved !== undefined && comparedOn?.text === text && comparedOn?.entry === describeEntry(entry);
  return (
    <>
      {day === 16 ? (
        <p className="muted">
          Paste your program’s energized map for the entry in the view: {describeEntry(entry)}.{' '}
          {describeEntry(entry) !== describeEntry(PART_1_ENTRY) && (
            <Button
              look="link"
              onClick={() => {
                useBeamView.setState({ entry: null });
                forget();
              }}
            >
              Use part 1’s entry
            </Button>
          )}
        </p>
      ) : (
        <>
          <p className="muted">
            Paste where your program put the bricks, or how many fall with each.
          </p>
          <Segmented
            label="Kind of output"
            options={LISTS}
            value={list}
            onChange={(next) => {
              setList(next);
              forget();
            }}
          />
        </>
      )}
      <OutputBox
        value={output}
        placeholder={PLACEHOLDERS[day === 16 ? 'map' : list]}
        onChange={(next) => {
          setOutput(next);
          forget();
        }}
      />
      <div className="row">
        <Button
          look="primary"
          disabled={!text || output.trim() === ''}
          onClick={() => text && compare(text)}
        >
          Compare
        </Button>
        <Button icon={Copy} disabled={!text} onClick={() => text && copyOurs(text)}>
          Copy ours
        </Button>
      </div>
      <Verdict label="Comparison" text={isFresh ? inquiry.result?.summary : ''} />
      {isFresh && inquiry.activity}
      {isFresh && inquiry.result && <Differences comparison={inquiry.result} solved={solved} />}
      {solved && comparedOn !== undefined && !isFresh && (
        <p className="muted">
          The {comparedOn.text === text ? 'entry' : 'input'} has changed. Compare again.
        </p>
      )}
    </>
  );
}

function Differences({
  comparison,
  solved,
}: {
  comparison: Comparison;
  solved: Solved;
}): ReactNode {
  const { notices, earliest } = comparison;
  const isShown = useFindings(({ tiles, bricks }) => (tiles ?? bricks) !== null);
  const heading = solved.result.day === 16 ? 'First along the beam:' : 'The lowest is';
  return (
    <>
      {notices.length > 0 && <p className="muted small">{notices.join(' ')}</p>}
      {earliest && (
        <div className="card flow">
          <SpotNote heading={heading} spot={earliest} result={solved.result} among={comparison} />
          <Switch
            label="Show the differences"
            checked={isShown}
            onChange={(show) => (show ? showSpot(earliest, comparison) : clearFindings())}
          />
        </div>
      )}
    </>
  );
}
