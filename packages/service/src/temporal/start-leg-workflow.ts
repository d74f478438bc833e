import { envelop, legBounds, legWorkflowId, TURNS_QUEUE, type Leg } from '@capstan/contracts';
import { WorkflowExecutionAlreadyStartedError, type Client } from '@temporalio/client';

const START_TIMEOUT_MS = 5000;

/**
 * Starts a leg's workflow under an id that Temporal refuses to use twice. Returns false if it is not
 * known to exist, which the periodic pass mends.
 */
export async function startLegWorkflow(
  client: Client,
  leg: Leg,
  { eager = false } = {},
): Promise<boolean> {
  const { attemptUntil, workflowUntil } = legBounds(leg);
  // The bound runs from when Temporal takes the request, which may be as late as the deadline.
  const deadline = Date.now() + START_TIMEOUT_MS;
  if (deadline >= workflowUntil) return false;
  try {
    await client.withDeadline(deadline, () =>
      client.workflow.start('turnLeg', {
        workflowId: legWorkflowId(leg),
        workflowIdReusePolicy: 'REJECT_DUPLICATE',
        workflowExecutionTimeout: workflowUntil - deadline,
        taskQueue: TURNS_QUEUE,
        args: [envelop(leg), attemptUntil],
        requestEagerStart: eager,
      }),
    );
    return true;
  } catch (error) {
    return error instanceof WorkflowExecutionAlreadyStartedError;
  }
}
