export { SpacesPage as default } from '../../../../spaces/spaces-page.tsx';
