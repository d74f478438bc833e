export { AllowancesPage as default } from '../../../spend/allowances-page.tsx';
