export const MapCard = () => null;
