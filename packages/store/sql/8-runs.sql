-- A schedule's lock orders all that happens to its runs, and is taken before any thread's or job's.

-- Puts a run on record, with a thread to hold it unless it is skipped. The same key gives the same run.
-- Returns no row if the schedule is gone, or if the time `p_due` is no longer the one that is due.
CREATE OR REPLACE FUNCTION open_run(
  p_schedule uuid, p_trigger text, p_key text, p_due timestamptz, p_next timestamptz, p_title text
) RETURNS TABLE (run_id uuid, created boolean)
LANGUAGE plpgsql AS $$
DECLARE
  v_schedule schedules;
  v_run schedule_runs;
BEGIN
  SELECT * INTO v_schedule FROM schedules WHERE id = p_schedule FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN; END IF;
  IF p_trigger = 'schedule' AND NOT advance_schedule(p_schedule, p_due, p_next) THEN RETURN; END IF;
  RETURN QUERY SELECT id, false FROM schedule_runs WHERE schedule_id = p_schedule AND trigger = p_trigger AND key = p_key;
  IF FOUND THEN RETURN; END IF;

  IF EXISTS (SELECT FROM schedule_runs WHERE schedule_id = p_schedule AND ended_at IS NULL) THEN
    v_run.status := 'skipped';
    v_run.reason := to_json('The run before it was still going.'::text);
    v_run.ended_at := now();
  ELSE
    INSERT INTO threads (id, owner_id, kind, agent, title)
    VALUES (gen_random_uuid(), v_schedule.owner_id, 'run', v_schedule.agent, p_title)
    RETURNING id INTO v_run.thread_id;
  END IF;

  INSERT INTO schedule_runs (id, schedule_id, trigger, key, due_at, thread_id, status, reason, ended_at)
  VALUES (gen_random_uuid(), p_schedule, p_trigger, p_key, coalesce(p_due, now()),
          v_run.thread_id, v_run.status, v_run.reason, v_run.ended_at)
  RETURNING id INTO v_run.id;
  PERFORM audit(
    'schedule.ran', v_schedule.owner_id, p_schedule::text, coalesce(v_run.status, 'begun'),
    json_build_object('runId', v_run.id, 'trigger', p_trigger)
  );
  RETURN QUERY SELECT v_run.id, true;
END $$;

-- Ends a run, tells its owner, and counts it for or against its schedule. Only the first call counts.
CREATE OR REPLACE FUNCTION end_run(
  p_run uuid, p_status text, p_reason json, p_excerpt json, p_refused_tools text[], p_failures_before_pause int
) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_schedule schedules;
BEGIN
  SELECT * INTO v_schedule FROM schedules
  WHERE id = (SELECT schedule_id FROM schedule_runs WHERE id = p_run) FOR NO KEY UPDATE;
  UPDATE schedule_runs
  SET status = p_status, reason = p_reason, refused_tools = p_refused_tools, ended_at = now(),
      excerpt = CASE WHEN thread_id IS NOT NULL THEN p_excerpt END
  WHERE id = p_run AND ended_at IS NULL;
  IF NOT FOUND OR p_status = 'cancelled' THEN RETURN; END IF;

  INSERT INTO inbox_notes (id, user_id, run_id, kind) VALUES (gen_random_uuid(), v_schedule.owner_id, p_run, 'result');
  UPDATE schedules SET failures_in_a_row = CASE WHEN p_status = 'failed' THEN failures_in_a_row + 1 ELSE 0 END
  WHERE id = v_schedule.id RETURNING * INTO v_schedule;
  IF v_schedule.enabled AND v_schedule.failures_in_a_row >= p_failures_before_pause THEN
    PERFORM pause_schedule(v_schedule.id, 'failures');
    INSERT INTO inbox_notes (id, user_id, run_id, kind) VALUES (gen_random_uuid(), v_schedule.owner_id, p_run, 'paused');
  END IF;
END $$;

-- Ends a run that could not begin, and removes its empty thread. If another process has begun it after
-- all, that turn stands: the thread's lock orders this against its admission.
CREATE OR REPLACE FUNCTION abandon_run(p_run uuid, p_status text, p_reason json, p_failures_before_pause int)
RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_run schedule_runs;
  v_turn uuid;
BEGIN
  PERFORM FROM schedules WHERE id = (SELECT schedule_id FROM schedule_runs WHERE id = p_run) FOR NO KEY UPDATE;
  SELECT * INTO v_run FROM schedule_runs WHERE id = p_run AND job_id IS NULL AND ended_at IS NULL;
  IF NOT FOUND THEN RETURN; END IF;

  PERFORM FROM threads WHERE id = v_run.thread_id FOR UPDATE;
  SELECT id INTO v_turn FROM turns WHERE thread_id = v_run.thread_id AND position = 0;
  IF FOUND THEN
    UPDATE schedule_runs SET job_id = v_turn WHERE id = p_run;
  ELSE
    DELETE FROM threads WHERE id = v_run.thread_id;
    PERFORM end_run(p_run, p_status, p_reason, NULL, '{}', p_failures_before_pause);
  END IF;
END $$;

CREATE OR REPLACE FUNCTION pause_schedule(p_schedule uuid, p_cause text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE schedules SET enabled = false, paused_by = p_cause WHERE id = p_schedule AND enabled;
  IF FOUND THEN PERFORM audit('schedule.paused', NULL, p_schedule::text, p_cause, NULL); END IF;
END $$;

-- Triggers fire in the order of their names, and this one must precede shut_out_archived_user, which
-- locks the jobs.
CREATE OR REPLACE FUNCTION pause_schedules_of_user() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pause_schedule(id, 'archived') FROM (SELECT id FROM schedules WHERE owner_id = NEW.id ORDER BY id) own;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER pause_schedules_of_user AFTER UPDATE OF archived ON users
FOR EACH ROW WHEN (NEW.archived AND NOT OLD.archived) EXECUTE FUNCTION pause_schedules_of_user();

-- The sweeper finishes deleting a retired thread, so no record outlives its schedule for long.
CREATE OR REPLACE FUNCTION retire_run_records() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE threads SET retired = true WHERE id IN (SELECT thread_id FROM schedule_runs WHERE schedule_id = OLD.id);
  PERFORM request_stop(j.id, false)
  FROM schedule_runs r JOIN jobs j ON j.thread_id = r.thread_id AND j.ended_at IS NULL
  WHERE r.schedule_id = OLD.id AND r.ended_at IS NULL;
  RETURN OLD;
END $$;

CREATE OR REPLACE TRIGGER retire_run_records BEFORE DELETE ON schedules
FOR EACH ROW EXECUTE FUNCTION retire_run_records();

-- Removes runs that ended long ago, with their notes and records, and returns how many. Each schedule
-- keeps its latest `p_spared` that were not skipped, and the one whose answer its next run is shown.
CREATE OR REPLACE FUNCTION expire_runs(p_days float8, p_spared int, p_limit int) RETURNS int
LANGUAGE plpgsql AS $$
DECLARE
  v_runs uuid[];
BEGIN
  v_runs := ARRAY(
    SELECT oldest.id FROM schedules s, LATERAL (
      -- The limit comes before the test of age, so that a long history is not read through each time.
      SELECT id, ended_at FROM schedule_runs
      WHERE schedule_id = s.id AND id <> ALL (ARRAY(
        (SELECT id FROM schedule_runs WHERE schedule_id = s.id AND status <> 'skipped'
         ORDER BY position DESC LIMIT p_spared)
        UNION ALL
        (SELECT id FROM schedule_runs
         WHERE schedule_id = s.id AND status IN ('completed', 'partial') AND thread_id IS NOT NULL
         ORDER BY position DESC LIMIT 1)
      ))
      ORDER BY position LIMIT p_limit
    ) oldest
    WHERE oldest.ended_at < now() - p_days * interval '24 hours' LIMIT p_limit
  );
  PERFORM FROM schedules WHERE id IN (SELECT schedule_id FROM schedule_runs WHERE id = ANY (v_runs))
  ORDER BY id FOR NO KEY UPDATE;
  UPDATE threads SET retired = true WHERE id IN (SELECT thread_id FROM schedule_runs WHERE id = ANY (v_runs));
  DELETE FROM schedule_runs WHERE id = ANY (v_runs);
  RETURN cardinality(v_runs);
END $$;

-- Deleting a record removes its content everywhere.
CREATE OR REPLACE FUNCTION erase_run_excerpt() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  NEW.excerpt := NULL;
  RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER erase_run_excerpt BEFORE UPDATE OF thread_id ON schedule_runs
FOR EACH ROW WHEN (NEW.thread_id IS NULL) EXECUTE FUNCTION erase_run_excerpt();
