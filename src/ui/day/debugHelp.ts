import type { Subject } from '../../core/debug/compare/output.ts';
import type { Part } from '../../core/debug/mistake.ts';

/** Something that a program can print for comparing. */
interface OutputKind {
  value: Subject['list'];
  label: string;
  placeholder: string;
  /** The answers that it gives away. */
  parts: Part[];
  /** Lines that print it, to adapt. */
  python: string;
  javascript: string;
}

/** What Debug says about a day. */
export interface DebugHelp {
  /** Found in nearly every program for this day, and in hardly any for another. */
  mark: RegExp;
  invitation: string;
  earliest: string;
  outputs: OutputKind[];
}
