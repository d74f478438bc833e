export type * from './jail.ts';
export { openJail } from './open-jail.ts';
