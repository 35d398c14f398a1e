export const ReplayScreen = (_: { id: string; step?: string }) => null;
