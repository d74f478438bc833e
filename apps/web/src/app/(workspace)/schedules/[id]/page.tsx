export { SchedulePage as default } from '../../../../schedules/schedule-page.tsx';
