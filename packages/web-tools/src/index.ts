export { offerWebTools } from './offer.ts';
