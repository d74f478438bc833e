export { HopDesk } from './asking/hop-desk.ts';
