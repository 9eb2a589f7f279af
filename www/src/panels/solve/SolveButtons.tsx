export const SolveButtons = () => null;
