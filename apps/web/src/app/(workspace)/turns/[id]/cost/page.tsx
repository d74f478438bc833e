export { CostPage as default } from '../../../../../cost/cost-page.tsx';
