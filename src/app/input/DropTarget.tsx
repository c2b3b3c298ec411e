import { useEffect, useState, type ReactNode } from 'react';
import { tellFailure } from '../../workspace/messages.ts';
import { openFile, openText } from '../../workspace/opening.ts';
import { isInTextField } from '../../ui/controls/useShortcut.ts';

function carriesFile({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function openDropped({ files, items }: DataTransfer): void {
  const entry = Array.from(items)
    .find(({ kind }) => kind === 'file')
    ?.webkitGetAsEntry();
  if (entry?.isDirectory) tellFailure(`“${entry.name}” is a folder. Drop the input file itself.`);
  else if (files.length > 0) openFile(files[0]);
}

/** Takes a file that is dropped, or a file or text that is pasted, anywhere on the page. */
export function DropTarget(): ReactNode {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, listener, { signal: mounted.signal });
    on('dragover', (event) => {
      setDragging(carriesFile(event));
      if (carriesFile(event)) event.preventDefault();
    });
    on('dragleave', (event) => setDragging(event.relatedTarget !== null && carriesFile(event)));
    on('drop', (event) => {
      setDragging(false);
      if (event.defaultPrevented || !carriesFile(event)) return;
      event.preventDefault();
      openDropped(event.dataTransfer!);
    });
    on('paste', (event) => {
      if (isInTextField(event) || !event.clipboardData) return;
      const file = event.clipboardData.files.item(0);
      const text = event.clipboardData.getData('text/plain');
      if (file) openFile(file);
      else if (text) openText(text);
    });
    return () => mounted.abort();
  }, []);
  return dragging && <div className="drop-target">Drop your input file anywhere</div>;
}
