export const Guide = (_: { side?: string; scoring?: string }) => null;
