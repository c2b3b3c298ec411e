import fc from 'fast-check';

// A fixed seed makes every failure repeatable. Set SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2023) });
