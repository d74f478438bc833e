export { EditSchedulePage as default } from '../../../../../schedules/form/edit-schedule-page.tsx';
