import { deflateSync, inflateSync } from 'node:zlib';

export const packLink = (scene) =>
  `v=1&scene=${deflateSync(JSON.stringify(scene)).toString('base64url')}`;

export const unpackLink = (link) =>
  JSON.parse(String(inflateSync(Buffer.from(link.split('scene=')[1], 'base64url'))));
