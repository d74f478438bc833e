-- Opens a request for more budget, and grants it at once if the agent's allowance for that lasts.
-- The caller holds the job's lock.
CREATE OR REPLACE FUNCTION open_budget_request(
  p_job uuid, p_scope text, p_call_key text, p_request json, p_life_seconds float8, p_automatic_times int
) RETURNS interrupts
LANGUAGE plpgsql AS $$
DECLARE
  v_call calls;
  v_interrupt interrupts;
  v_earlier record;
BEGIN
  SELECT count(*) AS requests, count(answer) AS automatic INTO v_earlier
  FROM interrupts WHERE job_id = p_job AND kind = 'budget';
  INSERT INTO calls (id, job_id, scope, key, kind, name, status, request)
  VALUES (gen_random_uuid(), p_job, p_scope, p_call_key || '/budget/' || v_earlier.requests + 1,
          'read', 'budget', 'waiting', '{}')
  RETURNING * INTO v_call;
  PERFORM open_interrupt(v_call, 'budget', p_request, NULL, p_request, p_life_seconds);
  IF v_earlier.automatic < p_automatic_times THEN
    UPDATE interrupts SET status = 'approved', answer = '{"automatic":true}' WHERE call_id = v_call.id;
    PERFORM audit_call('budget.approved', v_call, 'automatic', NULL);
  END IF;
  SELECT * INTO v_interrupt FROM interrupts WHERE call_id = v_call.id;
  RETURN v_interrupt;
END $$;

-- Asks for more budget, or acts on the answer, and returns a BudgetAnswer (see budget-requests.ts).
-- A job has one request at a time, which all its calls share, and after a refusal it has no more.
-- This is the only statement that raises a limit. `p_life_seconds` is null if nobody is there to be asked.
CREATE OR REPLACE FUNCTION request_budget(
  p_job uuid, p_scope text, p_epoch int, p_call_key text, p_request json, p_life_seconds float8,
  p_automatic_times int
) RETURNS json
LANGUAGE plpgsql AS $$
DECLARE
  v_barrier text := claim_barrier(p_job, p_scope, p_epoch);
  v_interrupt interrupts;
  v_grant record;
BEGIN
  IF v_barrier IS NOT NULL THEN RETURN json_build_object('outcome', v_barrier); END IF;
  SELECT * INTO v_interrupt FROM interrupts WHERE job_id = p_job AND kind = 'budget' ORDER BY position DESC LIMIT 1;

  -- A limit that has risen since the caller saw it is the answer to this very request.
  IF NOT FOUND OR (v_interrupt.used_by IS NOT NULL AND (
    SELECT CASE p_request ->> 'unit' WHEN 'usd' THEN limit_usd ELSE limit_tokens END::float8
             <= (p_request ->> 'limit')::float8
    FROM jobs WHERE id = p_job
  )) THEN
    IF p_life_seconds IS NULL
      AND (SELECT count(answer) FROM interrupts WHERE job_id = p_job AND kind = 'budget') >= p_automatic_times
    THEN
      RETURN json_build_object('outcome', 'unattended');
    END IF;
    v_interrupt := open_budget_request(
      p_job, p_scope, p_call_key, p_request, coalesce(p_life_seconds, 0), p_automatic_times
    );
  END IF;

  IF v_interrupt.status = 'approved' AND v_interrupt.used_by IS NULL THEN
    SELECT * INTO v_grant FROM json_to_record(v_interrupt.request) AS (unit text, amount numeric);
    UPDATE jobs
    SET limit_usd = limit_usd + CASE v_grant.unit WHEN 'usd' THEN v_grant.amount ELSE 0 END,
        limit_tokens = limit_tokens + CASE v_grant.unit WHEN 'tokens' THEN v_grant.amount ELSE 0 END
    WHERE id = p_job;
    UPDATE interrupts SET used_by = call_id WHERE id = v_interrupt.id;
  END IF;
  UPDATE calls SET status = 'done', ended_at = now(), result = json_build_object('answer', v_interrupt.status)
  WHERE id = v_interrupt.call_id AND status = 'waiting' AND v_interrupt.status <> 'open';
  RETURN json_build_object('outcome', v_interrupt.status, 'id', v_interrupt.id, 'reason', v_interrupt.request -> 'reason');
END $$;
