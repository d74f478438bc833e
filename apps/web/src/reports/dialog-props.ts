import type { Report } from '@capstan/client';

export interface ReportDialogProps {
  report: Report;
  onChanged: () => Promise<void>;
  onClose: () => void;
}
