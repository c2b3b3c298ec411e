import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { toJson } from '../views.ts';
import { FORMAT_VERSION, sceneSchema, type Scene } from './formats.ts';

/** Firefox refuses addresses past about a million characters. */
const LONGEST_LINK = 500_000;
/** Bytes of a scene's JSON. */
const LARGEST_SCENE = 4 * 1024 * 1024;

const TOO_LARGE_TO_SHARE = 'This input is too large for a link. Export it as text instead.';

/** The scene as an address's fragment, without the `#`. */
export async function encodeScene(scene: Scene): Promise<string> {
  if ('text' in scene.input && scene.input.text.length > LARGEST_SCENE)
    throw new Error(TOO_LARGE_TO_SHARE);
  const json = new Blob([toJson(scene)]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const encoded = toBase64url(new Uint8Array(packed));
  if (json.size > LARGEST_SCENE || encoded.length > LONGEST_LINK)
    throw new Error(TOO_LARGE_TO_SHARE);
  return `v=${FORMAT_VERSION}&scene=${encoded}`;
}

export async function decodeScene(fragment: URLSearchParams): Promise<Scene> {
  const encoded = fragment.get('scene') ?? '';
  if (Number(fragment.get('v')) > FORMAT_VERSION) {
    throw new Error('This link comes from a newer version of Beams & Bricks. Reload to update.');
  }
  if (encoded.length > LONGEST_LINK) throw new Error('This link is too long to open.');
  let size = 0;
  const sizeLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > LARGEST_SCENE) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64url(encoded)]).stream();
    const json = packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(sizeLimit);
    return v.parse(sceneSchema, await new Response(json).json());
  } catch {
    throw new Error(
      size > LARGEST_SCENE
        ? 'This link unpacks to more than 4 MB, which is too large to open.'
        : 'This link is damaged, perhaps cut short on its way. Ask for it again.',
    );
  }
}
