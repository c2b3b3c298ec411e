import fc from 'fast-check';

const TILE_MIXES = [
  './\\|-',
  '............/\\|-',
  '/\\|-',
  '|-',
  './\\',
  '/\\/\\/\\/\\|-',
  '....|-',
];

/** Clean text of any rectangle up to the given side, from sparse to dense. */
export function gridTexts(maxSide: number) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc.tuple(side, side, fc.constantFrom(...TILE_MIXES)).chain(([width, height, mix]) => {
    const unit = fc.noBias(fc.constantFrom(...mix.split('')));
    const row = fc.string({ unit, minLength: width, maxLength: width });
    return fc
      .array(row, { minLength: height, maxLength: height })
      .map((rows) => `${rows.join('\n')}\n`);
  });
}
