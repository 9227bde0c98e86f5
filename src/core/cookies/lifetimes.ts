export const DAY = 86_400;
export const YEAR = 365 * DAY;
