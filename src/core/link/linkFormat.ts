import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { DAYS, SAMPLE_NAMES } from '../days.ts';

// A link made by a release must open in every later one: see docs/formats.md.

const LINK_VERSION = 1;

const linkSchema = v.object({
  day: v.picklist(DAYS),
  input: v.optional(
    v.union([v.object({ text: v.string() }), v.object({ sample: v.picklist(SAMPLE_NAMES) })]),
  ),
  removedBricks: v.optional(
    v.pipe(
      v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
      v.checkItems((identity, at, all) => at === 0 || identity > all[at - 1]),
    ),
    [],
  ),
  // These two are checked field by field when they are restored.
  view: v.optional(v.looseObject({}), {}),
  page: v.optional(v.looseObject({}), {}),
});

export type LinkContents = v.InferOutput<typeof linkSchema>;

/** Firefox refuses addresses past about a million characters. */
const LONGEST_LINK = 500_000;
/** In bytes. */
const LARGEST_JSON = 4 * 1024 * 1024;

const TOO_LARGE_TO_SHARE = 'This input is too large for a link. Export it as text instead.';

/** A link's contents as an address's fragment, without the `#`. */
export async function encodeLink(link: v.InferInput<typeof linkSchema>): Promise<string> {
  if (link.input && 'text' in link.input && link.input.text.length > LARGEST_JSON)
    throw new Error(TOO_LARGE_TO_SHARE);
  const json = new Blob([JSON.stringify(link)]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const encoded = toBase64url(new Uint8Array(packed));
  if (json.size > LARGEST_JSON || encoded.length > LONGEST_LINK)
    throw new Error(TOO_LARGE_TO_SHARE);
  return `v=${LINK_VERSION}&scene=${encoded}`;
}

export async function decodeLink(fragment: URLSearchParams): Promise<LinkContents> {
  const encoded = fragment.get('scene') ?? '';
  if (Number(fragment.get('v')) > LINK_VERSION) {
    throw new Error('This link comes from a newer version of Beams & Bricks. Reload to update.');
  }
  if (encoded.length > LONGEST_LINK) throw new Error('This link is too long to open.');
  let size = 0;
  const sizeLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > LARGEST_JSON) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64url(encoded)]).stream();
    const json = packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(sizeLimit);
    return v.parse(linkSchema, await new Response(json).json());
  } catch {
    throw new Error(
      size > LARGEST_JSON
        ? 'This link unpacks to more than 4 MB, which is too large to open.'
        : 'This link is damaged, perhaps cut short on its way. Ask for it again.',
    );
  }
}
