export const VerdictCard = () => null;
export const VerdictLine = () => null;
