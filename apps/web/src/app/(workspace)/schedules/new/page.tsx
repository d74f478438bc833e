export { NewSchedulePage as default } from '../../../../schedules/form/new-schedule-page.tsx';
