export interface Verdict {
  right: boolean;
  words: string;
}

/** Judges a typed count, which may be grouped, as in `76,562` or `76 562`. */
export function judgeGuess(typed: string, answer: number): Verdict {
  const digits = typed.trim().replace(/[,.'_\s](?=\d{3}(\D|$))/g, '');
  if (!/^\d+$/.test(digits)) return { right: false, words: 'Not a count' };
  const guess = Number(digits);
  if (guess === answer) return { right: true, words: 'Right' };
  return { right: false, words: guess > answer ? 'Too high' : 'Too low' };
}
