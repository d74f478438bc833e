-- Its trigger is in 7-secrets.sql, which knows the one change that is allowed.
CREATE OR REPLACE FUNCTION refuse_changed_command() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The command of turn % cannot change', OLD.id;
END $$;

DROP FUNCTION IF EXISTS admit_turn(uuid, uuid, text, text, json, json, float8);
DROP FUNCTION IF EXISTS admit_turn(uuid, uuid, text, text, json, json, jsonb);
DROP FUNCTION IF EXISTS admit_turn(uuid, uuid, text, text, json, json, jsonb, text, text);
DROP FUNCTION IF EXISTS admit_turn(uuid, uuid, text, text, json, json, jsonb, text, text, json, uuid, uuid);
DROP FUNCTION IF EXISTS admit_turn(uuid, uuid, text, text, json, json, jsonb, text, text, json, uuid, uuid, boolean);

-- The index jobs_one_live_per_thread decides whether the thread is busy. The thread's lock orders
-- this against its deletion, against a repeat of the same key, and against another first turn's profile.
-- `p_budget` has the job's own columns: its limits, its payer and its trace.
-- `p_hop` is the hop that the turn answers, and `p_asking` the turn that it follows up.
-- A turn whose command has its own history begins a new chain.
-- A turn comes after the head, and becomes the head. One that replaces a turn of its thread comes beside
-- that, and a follow-up ends the branch that asked. `p_queued` is the queued message that it was.
-- With `p_learns`, its message is put down to be learned from, however the turn goes.
CREATE OR REPLACE FUNCTION admit_turn(
  p_id uuid, p_thread uuid, p_key text, p_title text, p_message json, p_command json, p_budget jsonb,
  p_profile text, p_reasoning text, p_origin json, p_hop uuid, p_asking uuid, p_has_history boolean DEFAULT false,
  p_replaces uuid DEFAULT NULL, p_queued uuid DEFAULT NULL, p_learns boolean DEFAULT false
) RETURNS TABLE (outcome text, job_id uuid)
LANGUAGE plpgsql AS $$
DECLARE
  v_thread threads;
  v_newest turns;
  v_parent turns;
  v_is_delivery boolean := coalesce(p_hop, p_asking) IS NOT NULL;
BEGIN
  SELECT * INTO v_thread FROM threads WHERE id = p_thread FOR NO KEY UPDATE;
  IF NOT FOUND OR v_thread.retired THEN RETURN QUERY SELECT 'retired', NULL::uuid; RETURN; END IF;

  RETURN QUERY SELECT 'existing', id FROM turns WHERE thread_id = p_thread AND idempotency_key = p_key;
  IF FOUND THEN RETURN; END IF;

  IF v_is_delivery THEN
    IF NOT hold_delivery(p_hop, p_asking) THEN RETURN QUERY SELECT 'retired', NULL::uuid; RETURN; END IF;
  ELSIF v_thread.profile IS NOT NULL AND v_thread.profile IS DISTINCT FROM p_profile THEN
    RETURN QUERY SELECT 'other_profile', NULL::uuid; RETURN;
  END IF;

  IF p_queued IS NOT NULL THEN
    PERFORM FROM queued_messages WHERE id = p_queued FOR UPDATE;
    IF NOT FOUND THEN RETURN QUERY SELECT 'retired', NULL::uuid; RETURN; END IF;
  END IF;

  SELECT id, position INTO v_newest.id, v_newest.position
  FROM turns WHERE thread_id = p_thread ORDER BY position DESC LIMIT 1;
  IF coalesce(p_replaces, p_asking) IS NOT NULL THEN
    SELECT CASE id WHEN p_replaces THEN position_before(position, follows) ELSE branch_end(p_thread, position) END
    INTO v_parent.position FROM turns WHERE id = coalesce(p_replaces, p_asking) AND thread_id = p_thread;
  END IF;
  v_parent.position := coalesce(v_parent.position, v_thread.head, v_newest.position);
  v_parent.id := v_newest.id;
  IF v_parent.position <> v_newest.position THEN
    SELECT id INTO v_parent.id FROM turns WHERE thread_id = p_thread AND position = v_parent.position;
  END IF;

  INSERT INTO jobs (id, user_id, thread_id, agent, leg_seconds,
                    limit_usd, limit_tokens, limit_calls, limits_unpriced_only, payer_id, trace)
  SELECT p_id, v_thread.owner_id, p_thread, v_thread.agent, b.seconds, b.usd, b.tokens, b.calls, b."unpricedOnly",
         b."payerId", b.trace
  FROM jsonb_to_record(p_budget)
    AS b (seconds float8, usd numeric, tokens bigint, calls int, "unpricedOnly" boolean, "payerId" uuid, trace jsonb)
  ON CONFLICT (thread_id) WHERE ended_at IS NULL DO NOTHING;
  IF NOT FOUND THEN RETURN QUERY SELECT 'busy', v_newest.id; RETURN; END IF;

  INSERT INTO turns (id, thread_id, position, parent_id, follows, replaces_id, idempotency_key, message, command, origin,
                     personal_instructions)
  VALUES (p_id, p_thread, coalesce(v_newest.position + 1, 0), CASE WHEN NOT p_has_history THEN v_parent.id END,
          nullif(v_parent.position, v_newest.position), p_replaces, p_key, p_message, p_command, p_origin,
          (SELECT instructions FROM preferences WHERE user_id = v_thread.owner_id
             AND v_thread.protocol IS NULL AND v_thread.kind <> 'run' AND p_hop IS NULL));
  IF p_learns AND NOT EXISTS (SELECT FROM memories WHERE user_id = v_thread.owner_id AND NOT enabled) THEN
    INSERT INTO encodings (turn_id, user_id) VALUES (p_id, v_thread.owner_id);
  END IF;
  IF p_queued IS NOT NULL THEN DELETE FROM queued_messages WHERE id = p_queued; END IF;
  IF v_is_delivery THEN PERFORM record_delivery(p_hop, p_asking, p_id); END IF;
  UPDATE threads
  SET updated_at = now(), head = NULL, archived = false, unread = v_is_delivery OR kind = 'run', answer_unread = false,
      profile = CASE WHEN p_asking IS NULL THEN p_profile ELSE profile END,
      reasoning = CASE WHEN p_asking IS NULL THEN p_reasoning ELSE reasoning END,
      title = CASE WHEN title = '' THEN p_title ELSE title END
  WHERE id = p_thread;
  RETURN QUERY SELECT 'created', p_id;
END $$;

-- Removes a retired thread's content, and its row last. Jobs and their amounts stay.
-- Returns false, and does nothing, while one of its turns is live.
CREATE OR REPLACE FUNCTION erase_thread(p_thread uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
  v_jobs uuid[];
BEGIN
  PERFORM FROM threads WHERE id = p_thread AND retired FOR UPDATE;
  IF NOT FOUND THEN RETURN NOT EXISTS (SELECT FROM threads WHERE id = p_thread); END IF;
  PERFORM FROM jobs WHERE thread_id = p_thread AND ended_at IS NULL;
  IF FOUND THEN RETURN false; END IF;

  v_jobs := ARRAY(SELECT id FROM jobs WHERE thread_id = p_thread ORDER BY id FOR UPDATE);
  UPDATE calls
  SET erased = true, request = NULL, request_hash = NULL, result = NULL, blob_hash = NULL, late_result = NULL,
      parameters = NULL
  WHERE calls.job_id = ANY (v_jobs);
  DELETE FROM interrupts WHERE interrupts.job_id = ANY (v_jobs);
  DELETE FROM follow_ups WHERE asking_job_id = ANY (v_jobs);
  DELETE FROM hops WHERE asking_job_id = ANY (v_jobs);
  DELETE FROM log_batches WHERE log_batches.job_id = ANY (v_jobs);
  DELETE FROM scopes WHERE scopes.job_id = ANY (v_jobs);
  DELETE FROM turns WHERE thread_id = p_thread;
  UPDATE jobs SET thread_id = NULL, log_expired = true WHERE id = ANY (v_jobs);
  DELETE FROM threads WHERE id = p_thread;
  RETURN true;
END $$;
