-- Rewrites the ids in a document that have a copy. An id needs no escape, so JSON can be treated as text.
CREATE OR REPLACE FUNCTION with_copied_ids(p_document json, p_copies jsonb) RETURNS json
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
  v_text text := p_document::text;
  v_id text;
BEGIN
  FOR v_id IN
    SELECT DISTINCT parts[1] FROM regexp_matches(v_text, '"([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})"', 'g') AS parts
    WHERE p_copies ? parts[1]
  LOOP
    v_text := replace(v_text, v_id, p_copies ->> v_id);
  END LOOP;
  RETURN v_text::json;
END $$;

-- Ends in the new profile's name, in place of the old one's, and stays within a title's 200 characters.
CREATE OR REPLACE FUNCTION title_of_copy(p_title text, p_old_profile text, p_profile text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
  SELECT coalesce(
    left(CASE WHEN right(p_title, length(old)) = old THEN left(p_title, -length(old)) ELSE p_title END, 200 - length(new)) || new,
    p_title
  )
  FROM (VALUES (' · ' || p_old_profile, ' · ' || p_profile)) AS endings (old, new)
$$;

DROP FUNCTION IF EXISTS copy_thread(uuid, uuid, text);

-- Makes a chat with a thread's history and files. Its turns have spent nothing and have no log, and of
-- their journals only p_files_key comes along, since history reads it.
-- With `p_before`, only the branch that leads up to that turn is copied, to go on with `p_profile`. Its turns keep
-- their positions, from which the ids of their tool calls were made.
CREATE OR REPLACE FUNCTION copy_thread(
  p_thread uuid, p_copy uuid, p_files_key text, p_before uuid DEFAULT NULL, p_profile text DEFAULT NULL
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_copies jsonb;
BEGIN
  PERFORM FROM threads WHERE id = p_thread AND NOT retired FOR SHARE;
  IF NOT FOUND THEN RETURN 'retired'; END IF;
  PERFORM FROM jobs WHERE p_before IS NULL AND thread_id = p_thread AND (ended_at IS NULL OR awaits_handoffs(id));
  IF FOUND THEN RETURN 'busy'; END IF;

  SELECT coalesce(jsonb_object_agg(id, gen_random_uuid()), '{}') INTO v_copies FROM (
    SELECT id FROM turns WHERE thread_id = p_thread AND (p_before IS NULL OR position IN (
      SELECT branch_positions(p_thread, position_before(position, follows)) FROM turns WHERE id = p_before
    ))
    UNION ALL SELECT id FROM workspace_files WHERE thread_id = p_thread
  ) originals;

  INSERT INTO threads (id, owner_id, agent, temporary, folder_id, title, profile, reasoning, head)
  SELECT p_copy, owner_id, agent, temporary, folder_id, title_of_copy(title, profile, p_profile), coalesce(p_profile, profile),
         CASE WHEN p_before IS NULL THEN reasoning END, CASE WHEN p_before IS NULL THEN head END
  FROM threads WHERE id = p_thread
  ON CONFLICT (id) DO NOTHING;
  IF NOT FOUND THEN RETURN 'copied'; END IF;
  INSERT INTO jobs (id, user_id, thread_id, agent, status, leg_seconds, log_expired, created_at, ended_at)
  SELECT (v_copies ->> id::text)::uuid, user_id, p_copy, agent, status, leg_seconds, true, created_at, ended_at
  FROM jobs WHERE thread_id = p_thread AND v_copies ? id::text;
  INSERT INTO turns (id, thread_id, position, parent_id, follows, idempotency_key, message, command, origin, transcript, plan)
  SELECT (v_copies ->> id::text)::uuid, p_copy, position, (v_copies ->> parent_id::text)::uuid, follows, idempotency_key,
         message, with_copied_ids(command, v_copies), origin, with_copied_ids(transcript, v_copies),
         with_copied_ids(plan, v_copies)
  FROM turns WHERE thread_id = p_thread AND v_copies ? id::text;
  INSERT INTO calls (id, job_id, scope, key, kind, name, status, result, started_at, ended_at)
  SELECT gen_random_uuid(), (v_copies ->> t.id::text)::uuid, c.scope, c.key, c.kind, c.name, c.status,
         with_copied_ids(call_result(c.result, c.blob_hash), v_copies), c.started_at, c.ended_at
  FROM turns t JOIN calls c ON c.job_id = t.id AND c.key = p_files_key AND NOT c.superseded
  WHERE t.thread_id = p_thread AND v_copies ? t.id::text;
  INSERT INTO surface_entries (turn_id, position, call_key, entry, created_at)
  SELECT (v_copies ->> t.id::text)::uuid, e.position, e.call_key, e.entry, e.created_at
  FROM turns t JOIN surface_entries e ON e.turn_id = t.id WHERE t.thread_id = p_thread AND v_copies ? t.id::text;

  INSERT INTO workspace_files (id, thread_id, path, blob_hash, size, origin, executable, reading, created_at, replaced_at)
  SELECT (v_copies ->> id::text)::uuid, p_copy, path, blob_hash, size, origin, executable, reading, created_at, replaced_at
  FROM workspace_files WHERE thread_id = p_thread ORDER BY position;
  INSERT INTO file_parts (file_id, position, blob_hash, size)
  SELECT (v_copies ->> f.id::text)::uuid, p.position, p.blob_hash, p.size
  FROM workspace_files f JOIN file_parts p ON p.file_id = f.id WHERE f.thread_id = p_thread;
  RETURN 'copied';
END $$;

-- Makes a chat of turns that took place elsewhere. Like a copy's, they have spent nothing and have no log.
-- `p_turns` and `p_entries` say where each turn and each entry about surfaces stands. Their content is in
-- the arrays, since a record's would refuse NUL.
-- Returns the chat's id, which is an earlier one's if that has the same key.
CREATE OR REPLACE FUNCTION import_thread(
  p_thread jsonb, p_turns jsonb, p_messages json[], p_transcripts json[], p_command json,
  p_entries jsonb, p_entry_contents json[]
) RETURNS uuid
LANGUAGE plpgsql AS $$
DECLARE
  v_new threads := jsonb_populate_record(NULL::threads, p_thread);
  v_id uuid;
BEGIN
  INSERT INTO threads AS t (id, owner_id, agent, title, pinned, archived, head, client_key,
                            created_at, updated_at, imported_at)
  VALUES (v_new.id, v_new.owner_id, v_new.agent, v_new.title, v_new.pinned, v_new.archived, v_new.head, v_new.client_key,
          v_new.created_at, v_new.updated_at, now())
  ON CONFLICT (client_key) WHERE client_key IS NOT NULL AND NOT retired DO UPDATE SET title = t.title
  RETURNING id INTO v_id;
  IF v_id <> v_new.id THEN RETURN v_id; END IF;

  IF p_thread ? 'folder' THEN
    INSERT INTO folders AS f (id, owner_id, name) VALUES (gen_random_uuid(), v_new.owner_id, p_thread ->> 'folder')
    ON CONFLICT (owner_id, name) DO UPDATE SET name = f.name RETURNING id INTO v_new.folder_id;
    UPDATE threads SET folder_id = v_new.folder_id WHERE id = v_id;
  END IF;

  INSERT INTO jobs (id, user_id, thread_id, agent, status, leg_seconds, log_expired, journal_expired,
                    created_at, leg_admitted_at, ended_at)
  SELECT id, v_new.owner_id, v_id, v_new.agent, status, 0, true, true, at, at, at
  FROM jsonb_to_recordset(p_turns) AS (id uuid, status job_status, at timestamptz);
  INSERT INTO turns (id, thread_id, position, parent_id, follows, idempotency_key, message, command, transcript)
  SELECT id, v_id, number - 1, "parentId", nullif(follows, number - 2), id, message, p_command, transcript
  FROM ROWS FROM (
    jsonb_to_recordset(p_turns) AS (id uuid, "parentId" uuid, follows int), unnest(p_messages), unnest(p_transcripts)
  ) WITH ORDINALITY AS past (id, "parentId", follows, message, transcript, number);
  INSERT INTO surface_entries (turn_id, position, call_key, entry)
  SELECT * FROM ROWS FROM (
    jsonb_to_recordset(p_entries) AS ("turnId" uuid, position int, "callKey" text), unnest(p_entry_contents)
  );
  RETURN v_id;
END $$;
