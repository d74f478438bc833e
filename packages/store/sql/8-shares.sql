-- Shares the current branch, up to its last turn that has ended. Sharing the same again gives the same link.
-- The trail never has the link's id, with which its readers could read the thread.
CREATE OR REPLACE FUNCTION share_thread(p_id uuid, p_thread uuid) RETURNS TABLE (outcome text, share_id uuid)
LANGUAGE plpgsql AS $$
DECLARE
  v_owner uuid;
  v_turn turns;
  v_entries json;
BEGIN
  SELECT owner_id INTO v_owner FROM threads WHERE id = p_thread AND NOT retired FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN QUERY SELECT 'retired', NULL::uuid; RETURN; END IF;
  SELECT t.id, t.position INTO v_turn.id, v_turn.position FROM turns t JOIN jobs j ON j.id = t.id
  WHERE t.thread_id = p_thread AND t.position IN (SELECT branch_positions(p_thread)) AND j.ended_at IS NOT NULL
  ORDER BY t.position DESC LIMIT 1;
  IF NOT FOUND THEN RETURN QUERY SELECT 'empty', NULL::uuid; RETURN; END IF;

  SELECT coalesce(json_agg(e.entry ORDER BY t.position, e.position), '[]') INTO v_entries
  FROM turns t JOIN surface_entries e ON e.turn_id = t.id
  WHERE t.thread_id = p_thread AND t.position IN (SELECT branch_positions(p_thread, v_turn.position));

  RETURN QUERY UPDATE shares SET surface_entries = v_entries WHERE turn_id = v_turn.id RETURNING 'existing', id;
  IF FOUND THEN RETURN; END IF;
  PERFORM audit('thread.shared', v_owner, p_thread::text, NULL, '{}', v_turn.id);
  INSERT INTO shares (id, thread_id, turn_id, surface_entries) VALUES (p_id, p_thread, v_turn.id, v_entries);
  RETURN QUERY SELECT 'created', p_id;
END $$;

CREATE OR REPLACE FUNCTION revoke_share(p_id uuid, p_actor uuid) RETURNS void
LANGUAGE sql AS $$
  WITH revoked AS (DELETE FROM shares WHERE id = p_id RETURNING thread_id, turn_id)
  SELECT audit('thread.unshared', p_actor, thread_id::text, NULL, '{}', turn_id) FROM revoked
$$;

-- Nobody else could revoke an archived person's links.
CREATE OR REPLACE FUNCTION revoke_shares_of_archived() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM revoke_share(s.id, NULL) FROM shares s JOIN threads t ON t.id = s.thread_id WHERE t.owner_id = NEW.id;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER revoke_shares_of_archived AFTER UPDATE OF archived ON users
FOR EACH ROW WHEN (NEW.archived AND NOT OLD.archived) EXECUTE FUNCTION revoke_shares_of_archived();
