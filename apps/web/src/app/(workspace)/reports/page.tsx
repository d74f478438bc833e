export { ReportsPage as default } from '../../../reports/reports-page.tsx';
