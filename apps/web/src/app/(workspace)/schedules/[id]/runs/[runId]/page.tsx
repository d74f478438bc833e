export { RunPage as default } from '../../../../../../schedules/run-page.tsx';
