export const ContestCard = () => null;
