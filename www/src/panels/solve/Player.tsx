export const Player = () => null;
