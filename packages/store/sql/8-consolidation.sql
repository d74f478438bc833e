-- The caller holds the memory's lock.
CREATE OR REPLACE FUNCTION take_memory_snapshot(p_user uuid, p_cause text, p_job uuid, p_pass text, p_restored uuid)
RETURNS uuid
LANGUAGE sql AS $$
  INSERT INTO memory_snapshots (id, user_id, cause, consolidation_id, pass, restored_id, created_at, version_ids)
  VALUES (gen_random_uuid(), p_user, p_cause, p_job, p_pass, p_restored, clock_timestamp(), ARRAY(
    SELECT v.id FROM facts f JOIN fact_versions v ON v.id = f.version_id
    WHERE f.user_id = p_user AND v.status <> 'forgotten' ORDER BY f.position
  ))
  RETURNING id
$$;

-- Stores a pass whole or not at all: its snapshots, its changes, its proposals and its row in the journal.
-- `p_pass` is a `DecidedPass` without any text. Answers `moved` if the facts are no longer those decided on.
CREATE OR REPLACE FUNCTION commit_pass(
  p_job uuid, p_scope text, p_epoch int, p_key text, p_user uuid, p_pass jsonb, p_problem json,
  p_wordings json[], p_writes jsonb, p_texts json[], p_record json
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_memory memories := lock_memory(p_user);
  v_barrier text := write_barrier(p_job, p_scope, p_epoch, p_key);
  v_name text := p_pass ->> 'name';
  v_before uuid;
  v_after uuid;
BEGIN
  IF v_barrier IS NOT NULL THEN RETURN v_barrier; END IF;
  IF NOT v_memory.enabled THEN RETURN 'stopped'; END IF;
  IF v_memory.revision <> (p_pass ->> 'revision')::int THEN RETURN 'moved'; END IF;

  IF NOT (p_pass ->> 'dryRun')::boolean THEN
    v_before := take_memory_snapshot(p_user, 'before_pass', p_job, v_name, NULL);
    PERFORM write_facts(p_user, v_memory.revision, 'consolidation', p_writes, p_texts);
    v_after := take_memory_snapshot(p_user, 'after_pass', p_job, v_name, NULL);
    -- What was said during the run has missed its earlier passes.
    UPDATE memories SET settled_revision = revision
    WHERE user_id = p_user AND (p_pass ->> 'settles')::boolean AND NOT EXISTS (
      SELECT FROM jobs j, facts f JOIN fact_versions v ON v.fact_id = f.id
      WHERE j.id = p_job AND f.user_id = p_user AND v.cause <> 'consolidation'
        AND greatest(v.created_at, f.last_stated_at) > j.created_at
    );
  END IF;
  INSERT INTO consolidation_passes
    (job_id, name, user_id, facts_before, facts_after, snapshot_before, snapshot_after, problem)
  VALUES (p_job, v_name, p_user, (p_pass ->> 'factsBefore')::int, (p_pass ->> 'factsAfter')::int,
          v_before, v_after, p_problem);
  INSERT INTO memory_proposals
    (job_id, pass_name, kind, proposer, refusal, fact_ids, version_ids, block, category, made_id, wording)
  SELECT p_job, v_name, kind, proposer, refusal, fact_ids, version_ids, block, category, made_id, p_wordings[place]
  FROM ROWS FROM (
    jsonb_to_recordset(p_pass -> 'proposals')
      AS (kind text, by text, refusal text, "factIds" uuid[], "versionIds" uuid[], block text, category text,
          "madeId" uuid)
  ) WITH ORDINALITY AS p (kind, proposer, refusal, fact_ids, version_ids, block, category, made_id, place)
  ORDER BY place;
  RETURN record_read(p_job, p_scope, p_epoch, p_key, p_key, p_record, NULL);
END $$;

-- Gives the snapshots before and after it. `p_program` names the jobs that it must not overlap.
CREATE OR REPLACE FUNCTION restore_memory_snapshot(p_user uuid, p_snapshot uuid, p_program text)
RETURNS TABLE (outcome text, before_id uuid, after_id uuid)
LANGUAGE plpgsql AS $$
DECLARE
  v_versions uuid[] := (SELECT version_ids FROM memory_snapshots WHERE id = p_snapshot AND user_id = p_user);
  v_before uuid;
BEGIN
  IF v_versions IS NULL THEN RETURN QUERY SELECT 'missing', NULL::uuid, NULL::uuid; RETURN; END IF;
  PERFORM lock_memory(p_user);
  PERFORM FROM background_jobs b JOIN jobs j ON j.id = b.id
  WHERE (b.user_id, b.program) = (p_user, p_program) AND j.ended_at IS NULL AND NOT j.stop_requested;
  IF FOUND THEN RETURN QUERY SELECT 'busy', NULL::uuid, NULL::uuid; RETURN; END IF;

  v_before := take_memory_snapshot(p_user, 'before_restore', NULL, NULL, p_snapshot);
  PERFORM restore_facts(p_user, v_versions);
  -- Or the next night would do again what the person has just undone.
  UPDATE memories SET settled_revision = revision WHERE user_id = p_user;
  RETURN QUERY SELECT 'restored', v_before, take_memory_snapshot(p_user, 'after_restore', NULL, NULL, p_snapshot);
END $$;

-- Removes a person's old runs of `p_programs`, and their old snapshots. The runs' amounts stay.
CREATE OR REPLACE FUNCTION expire_consolidations(p_user uuid, p_days float8, p_programs text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  v_before timestamptz := now() - p_days * interval '24 hours';
  v_jobs uuid[];
BEGIN
  PERFORM lock_memory(p_user);
  v_jobs := ARRAY(
    SELECT j.id FROM background_jobs b JOIN jobs j ON j.id = b.id
    WHERE b.user_id = p_user AND b.program = ANY (p_programs) AND j.ended_at < v_before
  );
  DELETE FROM memory_proposals WHERE job_id = ANY (v_jobs);
  DELETE FROM consolidation_passes WHERE job_id = ANY (v_jobs);
  DELETE FROM background_jobs WHERE id = ANY (v_jobs);
  DELETE FROM memory_snapshots
  WHERE user_id = p_user AND (consolidation_id = ANY (v_jobs) OR consolidation_id IS NULL AND created_at < v_before);
END $$;

-- A refused merge, or a provider's error, may quote any fact that the model was shown.
CREATE OR REPLACE FUNCTION erase_proposals_of_facts() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE memory_proposals SET wording = NULL
  WHERE fact_ids && ARRAY(SELECT id FROM erased) AND wording IS NOT NULL;
  UPDATE memory_proposals p SET wording = NULL FROM consolidation_passes c
  WHERE c.user_id IN (SELECT user_id FROM erased) AND c.name = 'merge' AND (p.job_id, p.pass_name) = (c.job_id, c.name)
    AND p.wording IS NOT NULL AND (p.refusal IS NOT NULL OR p.made_id IN (SELECT id FROM erased));
  UPDATE consolidation_passes SET problem = '"The model made no suggestions."'
  WHERE user_id IN (SELECT user_id FROM erased) AND problem IS NOT NULL;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER erase_proposals_of_facts AFTER DELETE ON facts
REFERENCING OLD TABLE AS erased FOR EACH STATEMENT EXECUTE FUNCTION erase_proposals_of_facts();
