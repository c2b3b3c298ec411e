import { readFileSync } from 'fs';

export function readLines(name: string): string[] {
  return readFileSync(`inputs/${name}.txt`, 'utf-8').trim().split('\n');
}
