/** When true, jump to the end instead of animating, unless the user pressed Play. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
