import { serve } from './serve.ts';
import { solverApi } from './solverApi.ts';

serve(solverApi);
