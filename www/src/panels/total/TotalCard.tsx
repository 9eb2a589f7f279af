export const TotalCard = () => null;
