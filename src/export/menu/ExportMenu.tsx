import type { ReactNode, RefObject } from 'react';
import { Header, Menu, MenuItem, MenuSection, Popover } from 'react-aria-components';
import { create } from 'zustand';
import { makeLink } from '../../workspace/links.ts';
import { getSolved, useWorkspace } from '../../workspace/workspace.ts';
import { copyText } from '../../ui/controls/clipboard.ts';
import type { DataFile } from '../../ui/dayViews.ts';
import { exportData, exportPng, exportSvg, exportVideo } from '../exports.ts';
import type { PosterOptions } from '../poster.ts';
import { usePalette } from '../../ui/theme/palette.ts';
import { useShownPicture } from '../../ui/canvas/picture.ts';
import { useDayViews } from '../../app/dayViews.ts';
import { OptionRow } from './OptionRow.tsx';

const SCALES = [1, 2, 3, 4].map((value) => ({ value, label: `${value}×` }));
const BACKGROUNDS = [
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
  { value: 'transparent', label: 'Transparent' },
] as const;

/** Kept from one export to the next. Without a background, the theme's is used. */
const useChoices = create<{ scale: number; background?: PosterOptions['background'] }>(() => ({
  scale: 2,
}));

export interface ExportMenuProps {
  trigger: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function ExportMenu({ trigger, onClose }: ExportMenuProps): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const { dataFiles } = useDayViews(day);
  const picture = useShownPicture();
  const scheme = usePalette((palette) => palette.scheme);
  const { scale, background } = useChoices();
  const options = { scale, background: background ?? scheme, columns: false };
  const timeline = picture?.timeline;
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
            <OptionRow
              label="Size"
              options={SCALES}
              value={scale}
              onChange={(chosen) => useChoices.setState({ scale: chosen })}
            />
            <OptionRow
              label="Background"
              options={BACKGROUNDS}
              value={options.background}
              onChange={(chosen) => useChoices.setState({ background: chosen })}
            />
            <MenuSection>
              <Header>This view, with its legend</Header>
              <MenuItem onAction={() => exportPng(picture, options)}>PNG</MenuItem>
              {picture.columns && (
                <MenuItem onAction={() => exportPng(picture, { ...options, columns: true })}>
                  {picture.columns.label}
                </MenuItem>
              )}
              {picture.vector && (
                <MenuItem onAction={() => exportSvg(picture, options)}>SVG</MenuItem>
              )}
              {timeline && (
                <MenuItem onAction={() => exportVideo(picture, timeline, options)}>
                  Video of the timeline
                </MenuItem>
              )}
            </MenuSection>
          </>
        )}
        <MenuSection>
          <Header>Data</Header>
          {[...dataFiles, inputFile].map((file) => (
            <MenuItem key={file.fileName} onAction={() => exportData(file)}>
              {file.label}
            </MenuItem>
          ))}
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
    return Object.assign(document.createElement('iframe'), attributes).outerHTML;
  });
  void copyText(code, 'Embed code copied. Like a link, it holds your input, or a sample’s name.');
}
