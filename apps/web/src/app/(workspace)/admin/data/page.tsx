export { DataPage as default } from '../../../../shared-data/data-page.tsx';
