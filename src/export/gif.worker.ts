import { serve } from '../worker/serve.ts';
import { GifWriter } from './GifWriter.ts';

const writer = new GifWriter();

const api = { addFrame: writer.addFrame.bind(writer), finish: writer.finish.bind(writer) };

export type GifApi = typeof api;

serve(api);
