export const PadScreen = () => null;
