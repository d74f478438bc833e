export const webSettings = {};
