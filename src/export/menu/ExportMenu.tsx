import { useMemo, type ReactNode, type RefObject } from 'react';
import { Header, Menu, MenuItem, MenuSection, Popover } from 'react-aria-components';
import { create } from 'zustand';
import { useShownPicture } from '../../ui/canvas/picture.ts';
import type { DataFile } from '../../ui/day/dayViews.ts';
import { copyAddress } from '../../ui/page/copyAddress.ts';
import { useIsAnyHidden } from '../../ui/page/hiddenAnswers.ts';
import { makeLink } from '../../workspace/links.ts';
import { getSolved, useWorkspace } from '../../workspace/workspace.ts';
import { BACKGROUNDS, chooseBackground, useBackground } from '../background.ts';
import { exportData } from '../exports.ts';
import { saveColumns, savePng, saveSvg, saveVideo } from './asOnScreen.ts';
import { OptionRow } from './OptionRow.tsx';

const SCALES = [1, 2, 3, 4].map((value) => ({ value, label: `${value}×` }));

/** Kept from one export to the next. */
const useScale = create(() => 2);

export interface ExportMenuProps {
  trigger: RefObject<HTMLElement | null>;
  dataFiles: DataFile[];
  onCompose: () => void;
  onClose: () => void;
}

export function ExportMenu({ trigger, dataFiles, onCompose, onClose }: ExportMenuProps): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const picture = useShownPicture();
  const choices = { scale: useScale(), ...useBackground() };
  const clip = useMemo(() => picture?.clips?.().at(0), [picture]);
  const isAnyHidden = useIsAnyHidden();
  const columns = picture?.columns;
  const inputFile: DataFile = {
    label: 'Input as text',
    fileName: `day${day}-input.txt`,
    pieces: () => [getSolved(day).result.cleanText ?? getSolved(day).document.text],
  };

  return (
    <Popover
      className="floating menu"
      placement="top"
      aria-label="Export menu"
      triggerRef={trigger}
      isOpen
      onOpenChange={onClose}
    >
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- a menu takes the focus when it opens */}
      <Menu aria-label="Export" autoFocus onClose={onClose}>
        {picture && (
          <>
            <MenuSection>
              <MenuItem onAction={onCompose}>Picture or clip…</MenuItem>
            </MenuSection>
            <MenuSection>
              <Header>This view, with its legend</Header>
              <MenuItem onAction={() => savePng(picture, choices)}>PNG</MenuItem>
              {columns && (
                <MenuItem onAction={() => saveColumns(picture, columns, choices)}>
                  {columns.label}
                </MenuItem>
              )}
              {picture.vector && (
                <MenuItem onAction={() => saveSvg(picture, choices)}>SVG</MenuItem>
              )}
              {clip && (
                <MenuItem onAction={() => saveVideo(picture, clip, choices)}>
                  Video of the timeline
                </MenuItem>
              )}
            </MenuSection>
            <OptionRow
              label="Size"
              options={SCALES}
              value={choices.scale}
              onChange={(scale) => useScale.setState(scale, true)}
            />
            <OptionRow
              label="Background"
              options={BACKGROUNDS}
              value={choices.transparent ? 'transparent' : choices.palette.scheme}
              onChange={chooseBackground}
            />
          </>
        )}
        <MenuSection>
          <Header>Data</Header>
          {[...dataFiles, inputFile].map((file) => {
            const isWithheld = isAnyHidden && file.spoils;
            return (
              <MenuItem
                key={file.fileName}
                isDisabled={isWithheld}
                onAction={() => exportData(file)}
              >
                {isWithheld ? `${file.label} (shows the answers)` : file.label}
              </MenuItem>
            );
          })}
        </MenuSection>
        <MenuSection>
          <Header>For a blog post</Header>
          <MenuItem onAction={copyEmbedCode}>Copy embed code</MenuItem>
        </MenuSection>
      </Menu>
    </Popover>
  );
}

function copyEmbedCode(): void {
  const code = makeLink({ embed: true }).then((src) => {
    const attributes = { src, title: 'Beams & Bricks', width: '100%', height: '640' };
    const frame = Object.assign(document.createElement('iframe'), attributes);
    // On a phone, some of the post must stay in view to scroll by.
    Object.assign(frame.style, { border: '0', maxHeight: '85svh' });
    return frame.outerHTML;
  });
  copyAddress(code, 'Embed code');
}
