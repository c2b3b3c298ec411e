// Some programs post their answer, and dozens of wrong posts lock their author out. So a program's
// connections are sent to a listener of our own, which passes nothing on.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Failure } from '../terminal.ts';
import { environmentWithoutTokens } from './tokens.ts';

export interface Guard {
  /** For the user's program. */
  environment: NodeJS.ProcessEnv;
  /** Aborted, with a `Failure`, at the program's first attempt to connect. */
  signal: AbortSignal;
  close(): void;
}

const HOST = '127.0.0.1';
/** How long to wait for a connection to say where it wants to go. */
const REQUEST_MS = 200;
const DESTINATION = /^CONNECT ([\w.-]+)|^host: ([\w.-]+)/im;

/** Node ignores the proxy settings, so this is loaded before any program that it runs. */
const nodeRedirect = (port: number): string => `
const { Socket } = require('node:net');
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [where] = args.flat();
  if (where?.path || (typeof where === 'string' && isNaN(where))) return connect.apply(this, args);
  return connect.call(this, { host: '${HOST}', port: ${port} }, args.flat().find((each) => typeof each === 'function'));
};
`;

/** `folder` is an empty one of our own. */
export async function startGuard(folder: string): Promise<Guard> {
  const attempts = new AbortController();
  const server = createServer((socket) => {
    const stop = (request = ''): void => {
      const [, tunnelled, named] = DESTINATION.exec(request) ?? [];
      attempts.abort(new Failure(describeAttempt(tunnelled ?? named)));
      socket.destroy();
    };
    socket.setEncoding('latin1').setTimeout(REQUEST_MS, stop).once('data', stop);
    socket.on('error', () => stop()).once('end', stop);
  });
  await once(server.listen(0, HOST), 'listening');
  const { port } = server.address() as AddressInfo;
  const redirect = join(folder, 'redirect.cjs');
  writeFileSync(redirect, nodeRedirect(port));

  const inherited = environmentWithoutTokens(process.env);
  const proxies = [
    'http_proxy',
    'https_proxy',
    'all_proxy',
    'npm_config_proxy',
    'npm_config_https_proxy',
  ];
  const environment = {
    ...inherited,
    ...inBothCases(proxies, `http://${HOST}:${port}`),
    ...inBothCases(['no_proxy'], ''),
    NODE_OPTIONS: `${inherited.NODE_OPTIONS ?? ''} --require ${JSON.stringify(redirect)}`.trim(),
    // Where the aocd package looks for a token.
    AOCD_DIR: folder,
    AOCD_CONFIG_DIR: folder,
    // Tools that call home would be taken for the program.
    npm_config_update_notifier: 'false',
    DENO_NO_UPDATE_CHECK: '1',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  };
  return { environment, signal: attempts.signal, close: () => void server.close() };
}

function inBothCases(names: string[], value: string): NodeJS.ProcessEnv {
  return Object.fromEntries(
    names.flatMap((name) => [name, name.toUpperCase()]).map((name) => [name, value]),
  );
}

function describeAttempt(host = 'the network'): string {
  return `Stopped: your program tried to reach ${host}. That request was not sent on.
If it posts its answer, the many runs of a search could lock you out of Advent of Code. Take out the call that posts or downloads, and try again. If the request is harmless, as when a build fetches a package, add --allow-network.`;
}
