import * as v from 'valibot';

// Views arrive from links and storage, so every field is checked and has a default.

export const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const finite = v.pipe(v.number(), v.finite());
export const zoom = v.pipe(finite, v.gtValue(0));

/** A list of indexes, which JSON holds as a plain array. */
export const indexList = v.union([
  v.custom<Int32Array>((list) => list instanceof Int32Array),
  v.pipe(
    v.array(index),
    v.transform((list): Int32Array => Int32Array.from(list)),
  ),
]);

type Nullable<S extends v.GenericSchema> = v.SchemaWithFallback<
  v.NullableSchema<S, undefined>,
  null
>;

export function orNull<S extends v.GenericSchema>(schema: S): Nullable<S> {
  return v.fallback(v.nullable(schema), null);
}

/** One of `options`, by default the first. */
export function oneOf<const Option extends string>(
  options: readonly Option[],
): v.GenericSchema<unknown, Option> {
  return v.fallback(v.picklist(options), options[0]);
}

export function flag(initial: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), initial);
}

/** For the flat views: the point in the middle, and the zoom, where 1 shows everything. */
export const flatCamera = orNull(v.object({ x: finite, y: finite, zoom }));

/** The timeline's position in steps, fractional while playing. `null` is the finished picture. */
export const time = orNull(v.pipe(finite, v.minValue(0)));

/** A view's `time` on a timeline of `length` steps. */
export function stepAt(position: number | null, length: number): number {
  return Math.min(position ?? length, length);
}
