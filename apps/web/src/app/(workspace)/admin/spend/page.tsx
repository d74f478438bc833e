export { SpendPage as default } from '../../../../spend/spend-page.tsx';
