import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { DEFAULT_PORT } from './help.ts';
import { Failure, print, readCall, tell, WrongCall } from './terminal.ts';

const HOST = '127.0.0.1';
const HIGHEST_PORT = 65_535;
const SPARE_PORTS = 20;

export async function serveCommand(args: string[]): Promise<void> {
  const { values, positionals } = readCall({
    args,
    options: { port: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length > 0) throw new WrongCall(`There is no command "${positionals[0]}".`);
  const ports = portsToTry(values.port);

  const app = join(import.meta.dirname, '../app');
  if (!existsSync(app)) throw new Failure('The app is not built. Run npm run build first.');
  // `dev` looks on disk at each request, so a rebuild is served without a restart.
  const files = sirv(app, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The app needs no ranges, a server may ignore them, and sirv throws on a reversed one.
    delete request.headers.range;
    files(request, response);
  });
  const port = await listen(server, ports);
  if (ports[0] !== 0 && port !== ports[0]) {
    tell(`Port ${ports[0]} is taken. Work saved at that address will not show at this one.`);
  }
  print(`http://${HOST}:${port}/`);
  tell('Beams & Bricks is running. Open its address in a browser; Ctrl-C stops it.');
}

/** Saved work belongs to the address, so even the spare ports come in a fixed order. */
function portsToTry(asked: string | undefined): number[] {
  if (asked === undefined)
    return Array.from({ length: SPARE_PORTS }, (_, step) => DEFAULT_PORT + step);
  if (/^\d+$/.test(asked) && Number(asked) <= HIGHEST_PORT) return [Number(asked)];
  throw new WrongCall(`--port takes a whole number from 0 to ${HIGHEST_PORT}.`);
}

async function listen(server: Server, [port, ...spare]: number[]): Promise<number> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (spare.length > 0) return listen(server, spare);
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new Failure(`Cannot use port ${port}: ${reason}. Choose another with --port.`);
  }
}
