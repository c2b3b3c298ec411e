import { useEffect, useState } from 'react';
import type { Day } from '../../../core/days.ts';
import { looksLikeCode } from '../../../runner/languages.ts';
import { isInTextField } from '../../../ui/controls/useShortcut.ts';
import { tellFailure } from '../../../workspace/messages.ts';
import { deskOf } from '../desk.ts';
import { bringFiles } from './bringing.ts';
import { fromDrop } from './droppedFiles.ts';
import { editFile, mainText } from './hunting.ts';

/**
 * Takes files that are dropped, and a first program that is pasted, anywhere on the page, before
 * they can be read as a puzzle input. Gives whether files are being dragged.
 */
export function useArrivals(day: Day): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    const claim = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      claim(event);
      setDragging(event.type === 'dragover');
      if (event.type !== 'drop') return;
      fromDrop(event.dataTransfer)
        .then((brought) => bringFiles(day, brought, false))
        .catch(tellFailure);
    };
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const { program } = deskOf(day);
      if (isInTextField(event) || mainText(program) !== '' || !looksLikeCode(text)) return;
      claim(event);
      editFile(day, program.main, text);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, drag, options);
    addEventListener('paste', paste, options);
    return () => mounted.abort();
  }, [day]);
  return isDragging;
}
