export { ReportPage as default } from '../../../../reports/report-page.tsx';
