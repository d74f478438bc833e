-- Applies changes to a thread's workspace, all or none. Each change's `reading` is JSON in a string,
-- since only then can it hold any text. Earlier versions stay while the quota has room for them.
CREATE OR REPLACE FUNCTION change_files(p_thread uuid, p_changes jsonb, p_quota bigint) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_paths text[] := ARRAY(SELECT c ->> 'path' FROM jsonb_array_elements(p_changes) c);
  v_added bigint := (SELECT coalesce(sum((c ->> 'size')::bigint), 0) FROM jsonb_array_elements(p_changes) c);
  v_before bigint;
  v_kept bigint;
  v_clashing uuid[];
  v_in_the_way uuid[];
BEGIN
  PERFORM FROM threads WHERE id = p_thread AND NOT retired FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN 'gone'; END IF;
  -- A repeat after a lost acknowledgement.
  PERFORM FROM workspace_files
  WHERE id IN (SELECT (c ->> 'id')::uuid FROM jsonb_array_elements(p_changes) c);
  IF FOUND THEN RETURN 'changed'; END IF;

  -- Of two runs at once, one may make a file where the other made a folder. The later one stands.
  v_clashing := ARRAY(
    WITH written AS (SELECT c ->> 'path' AS path FROM jsonb_array_elements(p_changes) c WHERE c ? 'id'),
    present AS (SELECT id, path FROM workspace_files WHERE thread_id = p_thread AND replaced_at IS NULL)
    SELECT id FROM present WHERE path IN (SELECT unnest(v_paths) UNION SELECT folders_of(path) FROM written)
    UNION
    SELECT id FROM present, folders_of(path) AS folder WHERE folder IN (SELECT path FROM written)
  );
  -- An upload has no other copy, so one that only has the name of a new folder gives up just its name.
  v_in_the_way := ARRAY(
    SELECT id FROM workspace_files WHERE id = ANY (v_clashing) AND origin = 'upload' AND path <> ALL (v_paths)
  );
  v_clashing := ARRAY(SELECT unnest(v_clashing) EXCEPT SELECT unnest(v_in_the_way));
  SELECT coalesce(sum(size), 0), coalesce(sum(size) FILTER (WHERE id <> ALL (v_clashing)), 0)
  INTO v_before, v_kept
  FROM workspace_files WHERE thread_id = p_thread AND replaced_at IS NULL;
  IF v_kept + v_added > greatest(p_quota, v_before) THEN RETURN 'over_quota'; END IF;

  UPDATE workspace_files SET replaced_at = now() WHERE id = ANY (v_clashing);
  PERFORM move_file_aside(p_thread, id, v_paths) FROM unnest(v_in_the_way) AS id;
  INSERT INTO workspace_files (id, thread_id, path, blob_hash, size, origin, executable, reading)
  SELECT (c ->> 'id')::uuid, p_thread, c ->> 'path', c ->> 'hash', (c ->> 'size')::int, c ->> 'origin',
         coalesce((c ->> 'executable')::boolean, false), (c ->> 'reading')::json
  FROM jsonb_array_elements(p_changes) c WHERE c ? 'id';
  INSERT INTO file_parts (file_id, position, blob_hash, size)
  SELECT (c ->> 'id')::uuid, p.number - 1, p.part ->> 'hash', (p.part ->> 'size')::int
  FROM jsonb_array_elements(p_changes) c, jsonb_array_elements(c -> 'parts') WITH ORDINALITY p(part, number);

  DELETE FROM workspace_files WHERE id IN (
    SELECT id FROM (
      SELECT id, sum(size) OVER (ORDER BY position DESC) AS held
      FROM workspace_files WHERE thread_id = p_thread AND replaced_at IS NOT NULL
    ) earlier WHERE v_kept + v_added + held > p_quota
  );
  RETURN 'changed';
END $$;

-- Gives a file the first numbered name that neither the thread nor the coming paths have.
CREATE OR REPLACE FUNCTION move_file_aside(p_thread uuid, p_file uuid, p_coming text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  -- 60 characters leave room for the number within 255 bytes.
  v_stem text := (SELECT left(path, 60) FROM workspace_files WHERE id = p_file);
  v_taken text[] := ARRAY(
    SELECT split_part(path, '/', 1)
    FROM unnest(p_coming || ARRAY(SELECT path FROM workspace_files WHERE thread_id = p_thread)) AS path
  );
  v_number int := 2;
BEGIN
  WHILE format('%s (%s)', v_stem, v_number) = ANY (v_taken) LOOP v_number := v_number + 1; END LOOP;
  UPDATE workspace_files SET path = format('%s (%s)', v_stem, v_number) WHERE id = p_file;
END $$;

-- Adds a file at a path that nothing else has, as a file or as a folder.
CREATE OR REPLACE FUNCTION add_file(p_thread uuid, p_changes jsonb, p_quota bigint) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_path text := p_changes -> 0 ->> 'path';
BEGIN
  PERFORM FROM threads WHERE id = p_thread FOR NO KEY UPDATE;
  PERFORM FROM workspace_files
  WHERE thread_id = p_thread AND replaced_at IS NULL AND id <> (p_changes -> 0 ->> 'id')::uuid
    AND (path = v_path OR starts_with(path, v_path || '/'));
  RETURN CASE WHEN FOUND THEN 'taken' ELSE change_files(p_thread, p_changes, p_quota) END;
END $$;

CREATE OR REPLACE FUNCTION folders_of(p_path text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE AS $$
  SELECT array_to_string(names[:depth], '/')
  FROM string_to_array(p_path, '/') AS names, generate_series(1, cardinality(names) - 1) AS depth
$$;

-- Whatever has a foreign key to a blob keeps it, so a new kind of holder needs no change here.
CREATE OR REPLACE FUNCTION sweep_blobs(p_limit int) RETURNS int
LANGUAGE plpgsql AS $$
DECLARE
  v_unheld text;
  v_count int;
BEGIN
  SELECT string_agg(format(' AND NOT EXISTS (SELECT FROM %s WHERE %I = b.hash)', c.conrelid::regclass, a.attname), '')
  INTO v_unheld
  FROM pg_constraint c JOIN pg_attribute a ON a.attrelid = c.conrelid AND a.attnum = c.conkey[1]
  WHERE c.confrelid = 'blobs'::regclass AND c.conrelid <> 'blob_chunks'::regclass;
  EXECUTE format(
    'DELETE FROM blobs WHERE hash IN (
       SELECT hash FROM blobs b WHERE touched_at < now() - interval ''10 minutes'' %s
       LIMIT $1 FOR UPDATE SKIP LOCKED)', v_unheld) USING p_limit;
  GET DIAGNOSTICS v_count = ROW_COUNT;
  RETURN v_count;
END $$;
