import { onDemand } from '../ui/helpers/onDemand.ts';

// What day 16's first screen does not need. It is fetched ahead once that is up.
export const exportScript = onDemand(() => import('../export/menu/ExportMenu.tsx'));
export const debugScript = onDemand(() => import('./debug/DebugPanel.tsx'));
export const learnScript = onDemand(() => import('./learn/index.ts'));
export const newScript = onDemand(() => import('./new/NewDialog.tsx'));
export const savedWorkScript = onDemand(() => import('./SavedWork.tsx'));
