export const TestsCard = () => null;
