-- Stores what the gate made of a message's suggestions, once. Answers `moved`, and does nothing, if the
-- facts that they were checked against have changed.
CREATE OR REPLACE FUNCTION settle_encoding(
  p_job uuid, p_scope text, p_epoch int, p_key text, p_turn uuid, p_revision int, p_writes jsonb, p_texts json[],
  p_outcomes text[], p_facts uuid[], p_wordings json[]
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_memory memories := lock_memory((SELECT user_id FROM jobs WHERE id = p_job));
  v_barrier text := write_barrier(p_job, p_scope, p_epoch, p_key);
  v_learned int := 0;
BEGIN
  IF v_barrier IS NOT NULL THEN RETURN v_barrier; END IF;
  IF v_memory.revision <> p_revision THEN RETURN 'moved'; END IF;

  UPDATE encodings SET ending = CASE WHEN v_memory.enabled THEN 'completed' ELSE 'skipped' END
  WHERE turn_id = p_turn AND user_id = v_memory.user_id AND ending IS NULL;
  IF FOUND AND v_memory.enabled THEN
    UPDATE facts
    SET mentions = mentions + 1, last_stated_at = greatest(last_stated_at, (SELECT created_at FROM jobs WHERE id = p_turn))
    WHERE id = ANY (p_facts) AND user_id = v_memory.user_id;
    v_learned := cardinality(write_facts(v_memory.user_id, p_revision, 'message', p_writes, p_texts));
    -- A mention changes what consolidation goes by, although it makes no version.
    UPDATE memories SET revision = revision + 1
    WHERE user_id = v_memory.user_id AND v_learned = 0 AND 'known' = ANY (p_outcomes);
    INSERT INTO fact_suggestions (turn_id, outcome, fact_id, wording)
    SELECT p_turn, outcome, fact_id, wording FROM unnest(p_outcomes, p_facts, p_wordings) AS s (outcome, fact_id, wording);
  END IF;
  RETURN record_read(p_job, p_scope, p_epoch, p_key, p_key, json_build_object('learned', v_learned), NULL);
END $$;

-- Stores a recall check's scored questions, once.
CREATE OR REPLACE FUNCTION settle_recall_check(
  p_job uuid, p_scope text, p_epoch int, p_key text, p_questions jsonb, p_wordings json[]
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_memory memories := lock_memory((SELECT user_id FROM jobs WHERE id = p_job));
  v_barrier text := write_barrier(p_job, p_scope, p_epoch, p_key);
BEGIN
  IF v_barrier IS NOT NULL THEN RETURN v_barrier; END IF;
  INSERT INTO recall_questions (job_id, position, user_id, kind, version_id, outcome, rule, wording)
  SELECT p_job, place, v_memory.user_id, kind, version_id, outcome, rule, p_wordings[place]
  FROM ROWS FROM (jsonb_to_recordset(p_questions) AS (kind text, "versionId" uuid, outcome text, rule text))
    WITH ORDINALITY AS q (kind, version_id, outcome, rule, place);
  RETURN record_read(p_job, p_scope, p_epoch, p_key, p_key, '{}', NULL);
END $$;

-- Stops a person's memory jobs, and gives up on the messages that have not been learned from yet.
CREATE OR REPLACE FUNCTION stop_memory_work(p_user uuid) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM request_stop(id, false) FROM (
    SELECT j.id FROM background_jobs b JOIN jobs j ON j.id = b.id
    WHERE b.user_id = p_user AND b.program LIKE 'memory.%' AND j.ended_at IS NULL ORDER BY j.id FOR NO KEY UPDATE OF j
  ) live;
  UPDATE encodings e SET ending = 'skipped'
  WHERE user_id = p_user AND ending IS NULL AND problem IS NULL AND NOT EXISTS (
    SELECT FROM background_jobs b
    WHERE (b.user_id, b.program, b.key) = (p_user, 'memory.encoding', e.turn_id::text) AND b.outcome IS NOT NULL
  );
END $$;

CREATE OR REPLACE FUNCTION switch_memory(p_user uuid, p_enabled boolean) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  IF (lock_memory(p_user)).enabled = p_enabled THEN RETURN; END IF;
  UPDATE memories SET enabled = p_enabled WHERE user_id = p_user;
  IF NOT p_enabled THEN PERFORM stop_memory_work(p_user); END IF;
  PERFORM audit(CASE WHEN p_enabled THEN 'memory.enabled' ELSE 'memory.disabled' END, p_user, 'memory', NULL, '{}');
END $$;

-- The facts that hold a fact's words: past ones with the same text, those that it or they stand for, and
-- every merge made from any of them.
CREATE OR REPLACE FUNCTION facts_holding(p_user uuid, p_fact uuid) RETURNS uuid[]
LANGUAGE sql STABLE AS $$
  WITH RECURSIVE folded AS (
    SELECT f.id
    FROM facts named JOIN fact_versions said ON said.id = named.version_id, facts f JOIN fact_versions v ON v.id = f.version_id
    WHERE named.id = p_fact AND named.user_id = p_user AND f.user_id = p_user
      AND (f.id = p_fact OR (v.status <> 'active' AND lower(v.text::text) = lower(said.text::text)))
    UNION
    SELECT f.id FROM folded, facts f JOIN fact_versions v ON v.id = f.version_id
    WHERE f.user_id = p_user AND v.replaced_by = folded.id AND v.status IN ('duplicate', 'merged')
  ), holding AS (
    SELECT id FROM folded
    UNION
    SELECT f.id FROM holding, facts f WHERE f.user_id = p_user AND holding.id = ANY (f.made_from)
  )
  SELECT ARRAY(SELECT id FROM holding)
$$;

-- Empties the fence `p_tag` in the stored requests of the turns that recalled any of these versions.
-- The pattern cannot pass the end of a JSON string.
CREATE OR REPLACE FUNCTION erase_recalls(p_user uuid, p_versions uuid[], p_key text, p_tag text) RETURNS void
LANGUAGE sql AS $$
  UPDATE calls
  SET request = regexp_replace(request::text, format('<%s>(?:[^<"\\]|\\.)*', p_tag), format('<%s>[erased]', p_tag), 'g')::json
  WHERE kind = 'model' AND strpos(request::text, format('<%s>', p_tag)) > 0 AND job_id = ANY (ARRAY(
    SELECT c.job_id FROM threads h JOIN turns t ON t.thread_id = h.id
    JOIN calls c ON c.job_id = t.id AND c.key = p_key AND NOT c.superseded
    WHERE h.owner_id = p_user AND EXISTS (
      SELECT FROM json_array_elements(c.result -> 'facts') AS fact WHERE (fact ->> 'versionId')::uuid = ANY (p_versions)
    )
  ))
$$;

-- A provider's error can quote its request, and a failed job's log and outcome have that error.
CREATE OR REPLACE FUNCTION erase_memory_failures(p_user uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_jobs uuid[] := ARRAY(
    SELECT j.id FROM background_jobs b JOIN jobs j ON j.id = b.id
    WHERE b.user_id = p_user AND b.program LIKE 'memory.%' AND j.status = 'failed' ORDER BY j.id FOR NO KEY UPDATE OF j
  );
BEGIN
  UPDATE jobs SET log_expired = true WHERE id = ANY (v_jobs);
  DELETE FROM log_batches WHERE job_id = ANY (v_jobs);
  UPDATE background_jobs
  SET outcome = '{"status":"failed","parts":[],"error":{"code":"erased","message":"Its reason went when a fact was erased."}}'
  WHERE id = ANY (v_jobs);
END $$;

-- Erases a fact for good, or with a null `p_fact` all of them, and returns how many went.
CREATE OR REPLACE FUNCTION erase_facts(p_user uuid, p_fact uuid, p_recall_key text, p_tag text) RETURNS int
LANGUAGE plpgsql AS $$
DECLARE
  v_facts uuid[];
  v_status text;
BEGIN
  PERFORM lock_memory(p_user);
  v_facts := CASE WHEN p_fact IS NULL THEN ARRAY(SELECT id FROM facts WHERE user_id = p_user)
             ELSE facts_holding(p_user, p_fact) END;
  IF p_fact IS NOT NULL AND cardinality(v_facts) = 0 THEN RETURN 0; END IF;

  PERFORM erase_recalls(p_user, ARRAY(SELECT id FROM fact_versions WHERE fact_id = ANY (v_facts)), p_recall_key, p_tag);
  PERFORM stop_memory_work(p_user);
  -- What a model wrote can quote any fact, in any words.
  UPDATE fact_suggestions SET wording = NULL
  WHERE wording IS NOT NULL AND turn_id IN (SELECT turn_id FROM encodings WHERE user_id = p_user);
  UPDATE recall_questions SET wording = NULL WHERE user_id = p_user AND wording IS NOT NULL;
  PERFORM erase_memory_failures(p_user);

  -- The other parts of an erased merge stand by themselves again, if it still stood.
  v_status := CASE WHEN EXISTS (
    SELECT FROM facts f JOIN fact_versions v ON v.id = f.version_id
    WHERE f.id = ANY (v_facts) AND f.made_from <> '{}' AND v.status = 'active'
  ) THEN 'active' ELSE 'forgotten' END;
  PERFORM write_facts(p_user, NULL, 'restore', (
    SELECT coalesce(jsonb_agg(jsonb_build_object('id', f.id, 'status', v_status)), '[]')
    FROM facts f JOIN fact_versions v ON v.id = f.version_id JOIN facts whole ON whole.id = v.replaced_by
    WHERE f.user_id = p_user AND v.status = 'merged' AND whole.id = ANY (v_facts) AND f.id <> ALL (v_facts)
  ), '{}');
  DELETE FROM facts WHERE id = ANY (v_facts);
  UPDATE memories SET revision = revision + 1 WHERE user_id = p_user;
  PERFORM audit('memory.erased', p_user, 'memory', NULL, json_build_object('facts', cardinality(v_facts)));
  RETURN cardinality(v_facts);
END $$;
