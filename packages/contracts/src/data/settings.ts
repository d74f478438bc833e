export const dataSettings = {};
