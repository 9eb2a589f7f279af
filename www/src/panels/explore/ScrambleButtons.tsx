export const ScrambleButtons = () => null;
