import { useMemo, useState, type ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import { choicesIn, isSamePlace, type Choice } from '../../../core/debug/hunt/choices.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, Select } from '../../../ui/controls/choices.tsx';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { useDesks } from '../desk.ts';
import { PART_OPTIONS } from '../partOptions.ts';
import { chooseAnswer } from './hunting.ts';
import type { HuntRecord } from './huntRecord.ts';

interface Props {
  day: Day;
  record: HuntRecord;
}

/** Lets the user say which of the printed numbers is the answer, and to which part. */
export function AnswerChoice({ day, record }: Props): ReactNode {
  const chosen = useDesks((desks) => desks[day].chosenAnswer);
  const { run, fault } = record.trial;
  // The numbers in a traceback are no answers.
  const choices = useMemo(
    () => choicesIn(fault === 'crash' || fault === 'hang' ? { ...run, errors: '' } : run),
    [run, fault],
  );
  return (
    <>
      {chosen && (
        <p className="muted small">
          Only the number that you chose is judged, as part {chosen.part}.{' '}
          <Button look="link" onClick={() => chooseAnswer(day, null)}>
            Let the page choose
          </Button>
        </p>
      )}
      {choices.length > 0 && (
        <Disclosure title="Wrong line, or wrong part?">
          <ChoiceForm key={run.output} day={day} record={record} choices={choices} />
        </Disclosure>
      )}
    </>
  );
}

function ChoiceForm({ day, record, choices }: Props & { choices: Choice[] }): ReactNode {
  const judged = record.manner.parts.find(({ part }) => part === (record.part ?? part));
  const [part, setPart] = useState(judged?.part ?? 1);
  const [index, setIndex] = useState(() =>
    choices.findIndex(({ place }) => judged?.places.some((each) => isSamePlace(each, place))),
  );
  const choice = choices.at(index)!;
  const options = choices.map(({ value, line }, at) => ({
    value: at,
    label: line === String(value) ? line : `${value} in “${line}”`,
  }));
  return (
    <div className="answer-choice row">
      <Select
        label="My answer is"
        options={options}
        value={choices.indexOf(choice)}
        onChange={setIndex}
      />
      <Segmented label="Part" options={PART_OPTIONS} value={part} onChange={setPart} />
      <Button onClick={() => chooseAnswer(day, { part, place: choice.place })}>Look again</Button>
    </div>
  );
}
