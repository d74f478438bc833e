export { WebToolsPage as default } from '../../../../web-tools/web-tools-page.tsx';
