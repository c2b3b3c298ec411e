import { PARTS } from '../../core/debug/mistake.ts';

export const PART_OPTIONS = PARTS.map((part) => ({ value: part, label: `Part ${part}` }));
