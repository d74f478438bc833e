import { useState, type ReactNode } from 'react';
import { ReportInQuestion } from '../reports/report-in-question.tsx';
import { ProposedSchedule } from '../schedules/proposed-schedule.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import type { AnsweringProps } from './answering.ts';
import { CallView } from './call-view.tsx';

export function Approval({ interrupt, answer }: AnsweringProps<'approval'>): ReactNode {
  const { request, status, tool, args, threadId } = interrupt;
  const [allowInThread, setAllowInThread] = useState(false);
  return (
    <>
      <p className="text-ink-soft">{request.reason}</p>
      {status === 'open' && <ReportInQuestion tool={tool} args={args} />}
      {answer && <ProposedSchedule tool={tool} args={args} />}
      <CallView tool={tool} args={args} />
      {answer && status === 'denied' && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Button disabled={answer.pending} onClick={() => answer.run({ decision: 'approve' })}>
            Approve after all
          </Button>
          <p className="flex-1 basis-60 text-small text-ink-faint">
            The call runs if it is still waiting. Otherwise ask again, and the same call runs once
            without a prompt.
          </p>
        </div>
      )}
      {answer && status === 'open' && (
        <div className="flex flex-wrap items-center gap-2">
          <Button
            variant="primary"
            disabled={answer.pending}
            onClick={() => answer.run({ decision: 'approve', allowInThread })}
          >
            Approve
          </Button>
          <Button
            className="me-2"
            disabled={answer.pending}
            onClick={() => answer.run({ decision: 'deny' })}
          >
            Deny
          </Button>
          {request.allowable && threadId && (
            <Checkbox
              label="Allow this tool in this thread"
              checked={allowInThread}
              onChange={setAllowInThread}
            />
          )}
        </div>
      )}
    </>
  );
}
