export { advanceHandoff } from './advance-handoff.ts';
export type { DeliveryPorts } from './ports.ts';
