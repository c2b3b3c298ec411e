import { Eye } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { PART_1_ENTRY } from '../../../core/beams/entries.ts';
import type { Part, Spot } from '../../../core/debug/mistake.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { Spoiler } from '../../../ui/page/Spoiler.tsx';
import { asInTextBox, typeText } from '../../../workspace/opening.ts';
import { isVisiting, ownDocument } from '../../../workspace/visiting.ts';
import { useShownDay } from '../../../workspace/workspace.ts';
import { useDayViews } from '../../dayViews.ts';
import { InquiryProgress } from '../InquiryProgress.tsx';
import { MistakeCard } from '../MistakeCard.tsx';
import { useSolvedText } from '../shownInput.ts';
import { SpotNote } from '../SpotNote.tsx';
import { TakeInput } from '../TakeInput.tsx';
import { showTinyInput, trialInquiries, tryEditedInput } from './hunting.ts';
import type { HuntRecord, ShownTrial } from './huntRecord.ts';
import { RunOutput, type ReportProps } from './RunOutput.tsx';

const MOST_ROWS = 8;
/** Amid the tiles that matter in a padded grid. */
const CORNER: Spot = { tile: { row: 3, column: 3 }, entry: PART_1_ENTRY, note: '' };
const NO_NUMBER = {
  crash: 'It crashes',
  hang: 'It never ends',
  'no answer': 'It prints none',
  'wrong answer': '',
};

/** The tiny input that fails, which can be edited here or in the view, and what is known of why. */
export function FindingCard({
  day,
  record,
  onPlace,
}: ReportProps & { record: HuntRecord }): ReactNode {
  const found = record.trial;
  const { findings } = useDayViews(day);
  const shown = useSolvedText(day);
  const isFoundShown = shown === found.input;
  const isEdited = useShownDay(
    (state) =>
      isVisiting(state) &&
      !isFoundShown &&
      (state.draft !== undefined || state.document!.provenance.edited),
  );
  const isEditable = useShownDay(isVisiting) && (isFoundShown || isEdited);
  const inquiry = trialInquiries[day];
  const stage = inquiry.useStage();
  const retrial = stage.state === 'done' && stage.question === shown ? stage.result : undefined;
  const trial = isEdited ? retrial : found;

  const spot = record.mistakes.at(0)?.spot;
  const lastShown = useRef(shown);
  const follow = useEffectEvent((text: string) => {
    if (isEdited && !record.isStale) tryEditedInput(day, text);
    if (isFoundShown && spot) findings.show(spot);
    if (isFoundShown && record.excerpt) findings.zoomTo?.(CORNER);
  });
  // What was in the view already was not asked for, as after a reload.
  useEffect(() => {
    if (shown === undefined || shown === lastShown.current) return;
    lastShown.current = shown;
    follow(shown);
  }, [shown]);

  const mistakeCards = record.mistakes.map((mistake) => (
    <MistakeCard
      key={mistake.id}
      mistake={mistake}
      evidence={mistake.evidence}
      isWeak={mistake.weak}
    >
      {mistake.spot && isFoundShown && (
        <SpotNote day={day} heading="First goes wrong at" spot={mistake.spot} />
      )}
    </MistakeCard>
  ));
  return (
    <>
      <div className="finding card">
        <div className="tiny-input">
          <p className="eyebrow">{isEdited ? 'Edited input' : 'Smallest failing input'}</p>
          <output
            aria-label="Smallest failing input"
            className={isEditable ? 'visually-hidden' : 'code bounded'}
          >
            {trial?.input}
          </output>
          {isEditable && (
            <TinyInputBox mostRows={record.excerpt?.split('\n').length ?? MOST_ROWS} />
          )}
        </div>
        <Answers trial={trial} part={record.part!} />
        <div className="row">
          {trial && <TakeInput text={trial.input} asFile={/[\r\uFEFF]/.test(trial.input)} />}
          {!isFoundShown && (
            <Button icon={Eye} onClick={() => showTinyInput(day, found.input)}>
              {isEdited ? 'Restore it' : 'Show it in the view'}
            </Button>
          )}
          {isEdited && shown && stage.question !== shown && (
            <Button onClick={() => tryEditedInput(day, shown)}>Run it</Button>
          )}
          {isEditable && !isEdited && (
            <span className="muted small">Edit it or your code, and it runs again.</span>
          )}
          {retrial && !retrial.fault && isEdited && (
            <span className="muted">Your program is right on this one.</span>
          )}
        </div>
        {record.excerpt && !isEdited && (
          <div className="example">
            <p className="eyebrow">The part that matters</p>
            <pre className="bounded">{record.excerpt}</pre>
          </div>
        )}
      </div>
      {isEdited && stage.question === shown && (
        <InquiryProgress stage={stage} onCancel={inquiry.cancel} />
      )}
      {mistakeCards.at(0)}
      {trial && <RunOutput day={day} trial={trial} onPlace={onPlace} />}
      {mistakeCards.length > 1 && (
        <Disclosure title="Other mistakes that fit">{mistakeCards.slice(1)}</Disclosure>
      )}
    </>
  );
}

function TinyInputBox({ mostRows }: { mostRows: number }): ReactNode {
  const text = useShownDay(({ draft, document }) => asInTextBox((draft ?? document)?.text ?? ''));
  const problem = useShownDay(({ draft }) => draft?.problem);
  return (
    <>
      <textarea
        aria-label="Tiny input"
        data-shares-history
        rows={Math.min(mostRows, text.split('\n').length)}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => typeText(target.value)}
      />
      {problem && (
        <p role="alert" className="small wrong">
          {problem.message}
        </p>
      )}
    </>
  );
}

function Answers({ trial, part: foundPart }: { trial?: ShownTrial; part: Part }): ReactNode {
  const isOwn = useShownDay((state) => ownDocument(state)?.text === trial?.input);
  const answers = trial?.answers.toSorted(
    (one, other) => Number(other.part === foundPart) - Number(one.part === foundPart),
  );
  const answer = answers?.find(({ printed, right }) => printed !== right) ?? answers?.at(0);
  const part = answer?.part ?? foundPart;
  const rightInView = useShownDay(({ solved }) => solved?.result[`part${part}`]);
  const right = trial && (answer?.right ?? rightInView);
  return (
    <div className="answer-pair">
      <div>
        <p className="eyebrow">Right, part {part}</p>
        <output aria-label="Right answer" className="figure">
          {isOwn ? <Spoiler part={part}>{right}</Spoiler> : right}
        </output>
      </div>
      <div>
        <p className="eyebrow">Yours</p>
        <output aria-label="Your answer" className={trial?.fault ? 'figure wrong' : 'figure'}>
          {answer?.printed}
        </output>
        {trial?.fault && answer?.printed === undefined && (
          <p className="no-number wrong">{NO_NUMBER[trial.fault]}</p>
        )}
      </div>
    </div>
  );
}
