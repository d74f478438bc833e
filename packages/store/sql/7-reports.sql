-- Adds a version on top of the one before it. The first version makes the report.
CREATE OR REPLACE FUNCTION save_report(
  p_id uuid, p_owner uuid, p_version int, p_key text, p_heading json, p_definition json, p_data json,
  p_restored_from int, p_blobs text[]
) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('report_versions'), hashtext(p_key));
  PERFORM FROM report_versions WHERE key = p_key;
  IF FOUND THEN RETURN 'repeated'; END IF;

  -- The thread that held them may have been deleted while the report was checked.
  IF (SELECT count(*) FROM (SELECT FROM blobs WHERE hash = ANY (p_blobs) FOR KEY SHARE) held)
    < cardinality(p_blobs) THEN RETURN 'overtaken'; END IF;

  IF p_version = 1 THEN
    INSERT INTO reports (id, owner_id, version) VALUES (p_id, p_owner, 1);
  ELSE
    UPDATE reports SET version = p_version, updated_at = now() WHERE id = p_id AND version = p_version - 1;
    IF NOT FOUND THEN RETURN 'overtaken'; END IF;
  END IF;
  INSERT INTO report_versions (report_id, version, key, heading, definition, data, restored_from)
  VALUES (p_id, p_version, p_key, p_heading, p_definition, p_data, p_restored_from);
  INSERT INTO report_blobs (report_id, blob_hash) SELECT p_id, unnest(p_blobs) ON CONFLICT DO NOTHING;
  RETURN 'saved';
END $$;

-- Files a report in a space, or with NULL makes it private. False if the space is gone.
CREATE OR REPLACE FUNCTION file_report(p_id uuid, p_space text, p_user uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  IF p_space IS NOT NULL THEN
    PERFORM FROM config_entries WHERE kind = 'spaces' AND name = p_space AND body <> 'null' FOR SHARE;
    IF NOT FOUND THEN RETURN false; END IF;
  END IF;
  UPDATE reports SET space = p_space WHERE id = p_id AND space IS DISTINCT FROM p_space;
  IF FOUND THEN
    PERFORM audit(
      CASE WHEN p_space IS NULL THEN 'report.withdrawn' ELSE 'report.filed' END,
      p_user, p_id::text, NULL, json_strip_nulls(json_build_object('space', p_space))
    );
  END IF;
  RETURN true;
END $$;

-- Otherwise a later space of the same name would show them to other people.
CREATE OR REPLACE FUNCTION empty_removed_space() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE reports SET space = NULL WHERE space = NEW.name;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER empty_removed_space AFTER UPDATE ON config_entries
FOR EACH ROW WHEN (NEW.kind = 'spaces' AND NEW.body = 'null') EXECUTE FUNCTION empty_removed_space();
