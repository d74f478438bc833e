export { RosterPage as default } from '../../../agents/roster-page.tsx';
