#!/usr/bin/env node
import { version } from '../../package.json';
import { describeInputError, InputError } from '../core/input/InputError.ts';
import { HELP } from './help.ts';
import { splitCall } from './shrink/call.ts';
import { solveCommand } from './solve.ts';
import { Failure, print, tell, WrongCall } from './terminal.ts';

async function run(args: string[]): Promise<void> {
  const ownArgs = args[0] === 'shrink' ? splitCall(args.slice(1)).own : args;
  if (ownArgs.includes('--help') || ownArgs.includes('-h')) return print(HELP);
  if (ownArgs.includes('--version')) return print(version);
  if (args[0] === 'solve') return solveCommand(args.slice(1));
  // Loaded on demand, so that `solve` starts almost as fast as Node itself.
  if (args[0] === 'shrink')
    return (await import('./shrink/command.ts')).shrinkCommand(args.slice(1));
  return (await import('./serve.ts')).serveCommand(args);
}

function report(error: unknown): void {
  // Whatever was to read the result has stopped listening.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
  if (error instanceof InputError) tell(describeInputError(error));
  else if (error instanceof Failure) tell(error.message);
  else throw error;
  if (error instanceof WrongCall) tell('Run beams-and-bricks --help to see how to call it.');
  process.exitCode = error instanceof WrongCall ? 2 : 1;
}

run(process.argv.slice(2)).catch(report);
