// Prints one solver's median time for all the files, in ms, from a process that loads no other solver.
import { readFileSync } from 'node:fs';
import { medianTimes } from './medianTimes.js';
import { loadSolver } from './solvers.js';

const [name, day, ...files] = process.argv.slice(2);
const solve = await loadSolver(name, Number(day));
const texts = files.map((file) => readFileSync(file, 'utf8'));
console.log(`${medianTimes([() => texts.forEach(solve)], true)[0]}`);
