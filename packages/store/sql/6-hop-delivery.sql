-- A handoff is all the hops of one asking turn, and the follow-up that reports on them.
-- Locks are taken in this order: thread, follow-up, hops. Nothing here locks a job.

CREATE OR REPLACE FUNCTION owe_follow_up() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO follow_ups (asking_job_id) VALUES (NEW.asking_job_id) ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER owe_follow_up AFTER INSERT ON hops FOR EACH ROW EXECUTE FUNCTION owe_follow_up();

-- Whether a turn has hops whose follow-up may still come.
CREATE OR REPLACE FUNCTION awaits_handoffs(p_job uuid) RETURNS boolean
LANGUAGE sql STABLE AS $$
  SELECT EXISTS (SELECT FROM follow_ups WHERE asking_job_id = p_job AND state < 'admitted')
$$;

-- The turn that has a hop's answer: the hop's own, or its follow-up if it handed work on.
-- Null if that follow-up has not been admitted.
CREATE OR REPLACE FUNCTION answering_turn(h hops) RETURNS uuid
LANGUAGE sql STABLE AS $$
  SELECT CASE WHEN f.asking_job_id IS NULL THEN h.turn_id ELSE f.turn_id END
  FROM (SELECT) AS one LEFT JOIN follow_ups f ON f.asking_job_id = h.turn_id
$$;

-- The live turn, if there is one, of the direct thread that a hop is for.
CREATE OR REPLACE FUNCTION turn_ahead_of(h hops, p_user uuid) RETURNS SETOF jobs
LANGUAGE sql STABLE AS $$
  SELECT j.* FROM threads t JOIN jobs j ON j.thread_id = t.id AND j.ended_at IS NULL
  WHERE t.owner_id = p_user AND t.agent = h.to_agent AND t.kind = 'direct' AND NOT t.retired
$$;

-- The paused turns that hold a delivered hop up, at any depth: those that it led to, and those behind
-- which a later hop or a follow-up of its chain is queued.
CREATE OR REPLACE FUNCTION paused_turns_of(p_hop hops) RETURNS uuid[]
LANGUAGE sql STABLE AS $$
  WITH RECURSIVE chain AS (
    SELECT p_hop.turn_id
    UNION ALL
    SELECT h.turn_id FROM chain c JOIN hops h ON h.asking_job_id = c.turn_id AND h.state = 'delivered'
  )
  SELECT ARRAY(
    SELECT id FROM jobs WHERE status = 'paused' AND id IN (
      SELECT turn_id FROM chain
      UNION ALL
      SELECT f.turn_id FROM chain c JOIN follow_ups f ON f.asking_job_id = c.turn_id
      UNION ALL
      SELECT ahead.id FROM chain c JOIN jobs j ON j.id = c.turn_id
      JOIN hops h ON h.asking_job_id = j.id AND h.state = 'queued', turn_ahead_of(h, j.user_id) ahead
      UNION ALL
      SELECT ahead.id FROM chain c JOIN jobs j ON j.id = c.turn_id AND awaits_handoffs(j.id)
      JOIN jobs ahead ON ahead.thread_id = j.thread_id AND ahead.ended_at IS NULL
      WHERE NOT EXISTS (SELECT FROM hops WHERE asking_job_id = j.id AND ended_at IS NULL)
    ) ORDER BY created_at
  )
$$;

-- Whether a hop could not go at once: it stood behind a turn, or nobody was there to deliver it.
CREATE OR REPLACE FUNCTION hop_has_waited(h hops, p_user uuid) RETURNS boolean
LANGUAGE sql STABLE AS $$
  SELECT h.created_at < now() - interval '5 seconds' OR EXISTS (
    SELECT FROM threads t JOIN jobs j ON j.thread_id = t.id AND j.ended_at >= h.created_at
    WHERE t.owner_id = p_user AND t.agent = h.to_agent AND t.kind = 'direct' AND NOT t.retired
  )
$$;

-- What can be done for a hop now, if anything. Once it is delivered, its turn's clock keeps its deadline.
CREATE OR REPLACE FUNCTION hop_step(h hops, p_user uuid) RETURNS text
LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN h.state = 'queued' AND h.deadline <= now() THEN 'expire'
    WHEN h.state = 'queued'
      AND NOT EXISTS (SELECT FROM turn_ahead_of(h, p_user))
      AND NOT EXISTS (
        SELECT FROM hops ahead JOIN jobs j ON j.id = ahead.asking_job_id
        WHERE ahead.state = 'queued' AND ahead.to_agent = h.to_agent AND ahead.position < h.position
          AND j.user_id = p_user
      )
      THEN 'deliver'
    WHEN h.state = 'delivered' AND NOT awaits_handoffs(h.turn_id)
      AND NOT EXISTS (SELECT FROM jobs WHERE id IN (h.turn_id, answering_turn(h)) AND ended_at IS NULL)
      THEN 'settle'
  END
$$;

-- What can be done for a handoff now, if anything. `p_on` is whether handoffs are switched on.
CREATE OR REPLACE FUNCTION handoff_step(f follow_ups, p_on boolean) RETURNS text
LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN f.state >= 'admitted' THEN NULL
    WHEN f.state = 'stopping' OR j.stop_requested OR t.retired OR u.archived THEN 'stop'
    WHEN open_hops.can_move THEN 'move_hops'
    WHEN open_hops.total > 0 THEN CASE WHEN NOT p_on THEN 'move_hops' END
    WHEN NOT EXISTS (SELECT FROM jobs WHERE thread_id = t.id AND ended_at IS NULL) THEN 'follow_up'
  END
  FROM jobs j JOIN threads t ON t.id = j.thread_id JOIN users u ON u.id = j.user_id,
  LATERAL (
    SELECT count(*) AS total, bool_or(hop_step(h, j.user_id) IS NOT NULL) AS can_move
    FROM hops h WHERE h.asking_job_id = j.id AND h.ended_at IS NULL
  ) open_hops
  WHERE j.id = f.asking_job_id
$$;

CREATE OR REPLACE FUNCTION audit_hop(h hops) RETURNS void
LANGUAGE sql AS $$
  INSERT INTO audit_entries (action, user_id, user_name, agent, subject, job_id, detail)
  SELECT 'handoff.' || h.state, u.id, u.name, j.agent, h.to_agent, j.id,
         json_strip_nulls(json_build_object('hopId', h.id, 'turnId', h.turn_id, 'reason', h.reason))
  FROM jobs j JOIN users u ON u.id = j.user_id WHERE j.id = h.asking_job_id
$$;

-- Does nothing unless the hop is still in the state in which the caller saw it.
CREATE OR REPLACE FUNCTION end_hop(p_hop uuid, p_seen hop_state, p_state hop_state, p_reason text, p_answer json)
RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_hop hops;
BEGIN
  UPDATE hops SET state = p_state, reason = p_reason, answer = p_answer, ended_at = now()
  WHERE id = p_hop AND state = p_seen RETURNING * INTO v_hop;
  IF FOUND THEN PERFORM audit_hop(v_hop); END IF;
END $$;

-- Ends a turn's open hops and calls its follow-up off. Returns the turns that the caller must stop, and
-- does so again if it is repeated. Null if there is nothing to stop.
CREATE OR REPLACE FUNCTION stop_handoff(p_job uuid) RETURNS uuid[]
LANGUAGE plpgsql AS $$
DECLARE
  v_follow_up follow_ups;
  v_hop hops;
BEGIN
  SELECT * INTO v_follow_up FROM follow_ups WHERE asking_job_id = p_job FOR UPDATE;
  IF NOT FOUND OR v_follow_up.state = 'dropped' THEN RETURN NULL; END IF;
  IF v_follow_up.state = 'admitted' THEN RETURN ARRAY[v_follow_up.turn_id]; END IF;

  UPDATE follow_ups SET state = 'stopping' WHERE asking_job_id = p_job;
  FOR v_hop IN SELECT * FROM hops WHERE asking_job_id = p_job AND ended_at IS NULL ORDER BY position FOR UPDATE LOOP
    PERFORM end_hop(v_hop.id, v_hop.state, 'stopped', 'The turn that asked for it was stopped.', NULL);
  END LOOP;
  RETURN ARRAY(SELECT turn_id FROM hops WHERE asking_job_id = p_job AND state = 'stopped' AND turn_id IS NOT NULL);
END $$;

-- For admit_turn: whether a hop, or an asking turn's follow-up, is still wanted. It stays so until the commit.
CREATE OR REPLACE FUNCTION hold_delivery(p_hop uuid, p_asking uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  IF p_hop IS NOT NULL THEN
    PERFORM FROM hops WHERE id = p_hop AND state = 'queued' FOR UPDATE;
  ELSE
    PERFORM FROM follow_ups WHERE asking_job_id = p_asking AND state = 'pending' FOR UPDATE;
  END IF;
  RETURN FOUND;
END $$;

CREATE OR REPLACE FUNCTION record_delivery(p_hop uuid, p_asking uuid, p_turn uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_hop hops;
BEGIN
  IF p_hop IS NOT NULL THEN
    UPDATE hops SET state = 'delivered', turn_id = p_turn WHERE id = p_hop RETURNING * INTO v_hop;
    PERFORM audit_hop(v_hop);
  ELSE
    UPDATE follow_ups SET state = 'admitted', turn_id = p_turn WHERE asking_job_id = p_asking;
  END IF;
END $$;
