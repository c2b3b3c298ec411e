import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

/** Serves the built app on a free port, under a sub-path as a static host might. */
export async function serveSite(folder = 'dist/app', headers = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    response.setHeaders(new Headers(headers));
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
