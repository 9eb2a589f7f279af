export const MeterCard = () => null;
