CREATE OR REPLACE FUNCTION leg_of(j jobs) RETURNS json
LANGUAGE sql STABLE AS $$
  SELECT json_strip_nulls(json_build_object(
    'turnId', j.id, 'number', j.leg, 'seconds', j.leg_seconds,
    'admittedAt', floor(extract(epoch FROM j.leg_admitted_at) * 1000), 'trace', j.trace,
    'program', CASE WHEN j.kind <> 'turn' THEN (SELECT program FROM background_jobs WHERE id = j.id) END
  ))
$$;

-- Volatile, so that it sees a job which its own statement has just admitted.
CREATE OR REPLACE FUNCTION unattended_leg(p_job uuid) RETURNS json
LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN (
    SELECT leg_of(j) FROM jobs j LEFT JOIN scopes s ON s.job_id = j.id AND s.name = 'root'
    WHERE j.id = p_job AND j.kind <> 'call' AND j.status = 'running' AND lease_lapsed(s.lease_until)
  );
END $$;

-- Gives an attempt a scope's next epoch, unless another attempt holds it and is alive.
CREATE OR REPLACE FUNCTION take_epoch(
  p_job uuid, p_leg int, p_scope text, p_attempt uuid, p_force boolean, p_replica text, p_closes boolean
) RETURNS TABLE (outcome text, new_epoch int, new_strikes int)
LANGUAGE plpgsql AS $$
DECLARE
  v_job jobs;
  v_scope scopes;
  v_before attempt_end;
BEGIN
  SELECT * INTO v_job FROM jobs WHERE id = p_job AND leg = p_leg AND status = 'running' FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN QUERY SELECT 'ended', 0, 0; RETURN; END IF;

  SELECT * INTO v_scope FROM scopes WHERE job_id = p_job AND name = p_scope FOR UPDATE;
  IF NOT FOUND THEN
    INSERT INTO scopes (job_id, name, epoch, attempt_id, taken_at, lease_until, strikes)
    VALUES (p_job, p_scope, 1, p_attempt, now(), fresh_lease(), 0)
    RETURNING * INTO v_scope;
    PERFORM begin_attempt(v_job, v_scope, p_replica, p_closes, NULL);
  ELSIF v_scope.attempt_id = p_attempt THEN
    UPDATE scopes SET lease_until = fresh_lease() WHERE job_id = p_job AND name = p_scope;
  ELSIF p_force OR lease_lapsed(v_scope.lease_until) THEN
    v_before := end_attempt(v_scope, 'displaced');
    UPDATE scopes s
    SET epoch = s.epoch + 1, attempt_id = p_attempt, taken_at = now(), lease_until = fresh_lease(),
        strikes = CASE
          -- A turn that waits for its steps gets further when they do.
          WHEN EXISTS (
            SELECT FROM calls c
            WHERE c.job_id = p_job AND p_scope IN (c.scope, 'root') AND NOT c.superseded AND c.ended_at > s.taken_at
          ) THEN 0
          -- Neither a hand-over nor an outage is the turn's fault.
          WHEN s.lease_until IS NULL OR awake_since() > s.lease_until - interval '3 seconds' THEN s.strikes
          ELSE s.strikes + 1
        END
    WHERE s.job_id = p_job AND s.name = p_scope
    RETURNING * INTO v_scope;
    PERFORM lose_model_calls(p_job, p_scope);
    PERFORM begin_attempt(v_job, v_scope, p_replica, p_closes, v_before);
  ELSE
    RETURN QUERY SELECT 'held', 0, 0; RETURN;
  END IF;
  RETURN QUERY SELECT 'taken', v_scope.epoch, v_scope.strikes;
END $$;

-- For workers of the previous release, which give no name.
CREATE OR REPLACE FUNCTION take_epoch(p_job uuid, p_leg int, p_scope text, p_attempt uuid, p_force boolean)
RETURNS TABLE (outcome text, new_epoch int, new_strikes int)
LANGUAGE sql AS $$
  SELECT * FROM take_epoch(p_job, p_leg, p_scope, p_attempt, p_force, NULL, p_force)
$$;

DROP FUNCTION IF EXISTS end_leg(uuid, text, int, text, int, text, int, job_status, json);

-- The caller has folded the log up to p_last_event. If that or the wish to stop has changed since,
-- nothing is written, and it must look again.
CREATE OR REPLACE FUNCTION end_leg(
  p_job uuid, p_scope text, p_epoch int, p_batch_key text, p_count int, p_events text,
  p_last_event int, p_status job_status, p_transcript json, p_plan json
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  -- The thread for which this is news, locked before the job. A protocol's client shows its own answers.
  v_thread uuid := (
    SELECT t.id FROM jobs j JOIN threads t ON t.id = j.thread_id
    WHERE j.id = p_job AND p_status <> 'cancelled' AND (j.payer_id IS NOT NULL OR t.protocol IS NULL)
    FOR NO KEY UPDATE OF t
  );
  v_barrier text := claim_barrier(p_job, p_scope, p_epoch);
BEGIN
  IF v_barrier = 'fenced' THEN RETURN 'fenced'; END IF;
  IF v_barrier = 'stopped' AND p_status <> 'cancelled' THEN RETURN 'stopped'; END IF;
  IF (SELECT last_event FROM jobs WHERE id = p_job) <> p_last_event THEN RETURN 'moved'; END IF;
  IF p_status = 'paused' AND NOT awaits_answer(p_job) THEN
    RETURN 'answered';
  END IF;

  PERFORM append_batch(p_job, p_scope, p_epoch, p_batch_key, p_count, p_events);
  PERFORM lose_model_calls(p_job, NULL);
  PERFORM end_attempt(s, CASE s.name WHEN p_scope THEN 'rested' ELSE 'displaced' END::attempt_end)
  FROM scopes s WHERE s.job_id = p_job AND s.lease_until IS NOT NULL FOR NO KEY UPDATE;
  UPDATE scopes SET epoch = epoch + 1, lease_until = NULL WHERE job_id = p_job;
  UPDATE turns SET transcript = p_transcript, plan = p_plan WHERE id = p_job;
  IF NOT FOUND THEN PERFORM end_background_job(p_job, p_transcript); END IF;
  IF (SELECT payer_id FROM jobs WHERE id = p_job) IS NULL THEN
    UPDATE threads SET answer_unread = true WHERE id = v_thread;
  ELSE
    UPDATE threads SET unread = true, updated_at = now() WHERE id = v_thread;
  END IF;
  IF p_status = 'paused' THEN
    -- The next leg gets the time that this one left: waiting for a person costs none.
    UPDATE jobs
    SET status = 'paused', leg_seconds = greatest(0, leg_seconds - extract(epoch FROM now() - leg_admitted_at))
    WHERE id = p_job;
  ELSE
    PERFORM void_interrupts(p_job);
    UPDATE jobs SET status = p_status, ended_at = now() WHERE id = p_job;
  END IF;
  RETURN 'ended';
END $$;
