export const TilingsCard = () => null;
export const TilingsLine = () => null;
