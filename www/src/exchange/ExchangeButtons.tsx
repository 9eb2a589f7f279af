export const ExchangeButtons = () => null;
