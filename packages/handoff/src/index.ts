export { HopDesk } from './hop-desk.ts';
