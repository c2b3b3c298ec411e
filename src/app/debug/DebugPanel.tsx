import type { ReactNode } from 'react';

export function DebugPanel(): ReactNode {
  return null;
}
