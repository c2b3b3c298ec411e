import type { DebugHelp } from '../../ui/day/debugHelp.ts';

export const debugHelp: DebugHelp = {
  mark: /brick|['"/[,]~|~['"\],]/i,
  invitation: 'Paste where your program put the bricks, or how many fall with each',
  earliest: 'The lowest is',
  outputs: [
    {
      value: 'settled',
      label: 'Settled bricks',
      placeholder:
        '1,0,1~1,2,1\n0,0,2~2,0,2\nThe two ends of each brick, in any order and notation',
      parts: [],
      python: `for brick in settled:\n    print(brick)`,
      javascript: `for (const brick of settled) console.log(JSON.stringify(brick));`,
    },
    {
      value: 'falls',
      label: 'Fall counts',
      placeholder: '6\n0\nA count for every brick, best after its id or its ends',
      parts: [1, 2],
      python: `for brick in settled:\n    print(brick, count_falling(brick))`,
      javascript: `for (const brick of settled) console.log(JSON.stringify(brick), countFalling(brick));`,
    },
  ],
};
