CREATE OR REPLACE FUNCTION call_result(p_result json, p_blob text) RETURNS json
LANGUAGE sql STABLE AS $$
  SELECT coalesce(p_result, (
    SELECT convert_from(string_agg(data, ''::bytea ORDER BY position), 'UTF8')::json
    FROM blob_chunks WHERE hash = p_blob
  ))
$$;

-- The check in front of every claim. Locks the job, and says why the caller may not go on, if so.
CREATE OR REPLACE FUNCTION claim_barrier(p_job uuid, p_scope text, p_epoch int) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_job jobs;
BEGIN
  SELECT * INTO v_job FROM jobs WHERE id = p_job FOR NO KEY UPDATE;
  PERFORM FROM scopes WHERE job_id = p_job AND name = p_scope AND epoch = p_epoch;
  IF NOT FOUND OR v_job.status <> 'running' THEN RETURN 'fenced'; END IF;
  IF v_job.stop_requested OR (SELECT archived FROM users WHERE id = v_job.user_id) THEN
    RETURN 'stopped';
  END IF;
  RETURN NULL;
END $$;

-- Records a read of live state. If the key already has a row, that row stands.
CREATE OR REPLACE FUNCTION record_read(
  p_job uuid, p_scope text, p_epoch int, p_key text, p_name text, p_result json, p_blob text
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_barrier text := claim_barrier(p_job, p_scope, p_epoch);
BEGIN
  IF v_barrier IS NOT NULL THEN RETURN v_barrier; END IF;
  INSERT INTO calls (id, job_id, scope, key, kind, name, status, result, blob_hash, ended_at)
  VALUES (gen_random_uuid(), p_job, p_scope, p_key, 'read', p_name, 'done', p_result, p_blob, now())
  ON CONFLICT (job_id, key) WHERE NOT superseded DO NOTHING;
  RETURN 'finished';
END $$;
