export const DominoBar = () => null;
