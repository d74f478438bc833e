-- Locks the catalogue, and returns its revision.
CREATE OR REPLACE FUNCTION lock_catalogue() RETURNS int
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('config_entries'));
  RETURN (SELECT coalesce(max(revision), 0) FROM config_entries);
END $$;

DROP FUNCTION IF EXISTS put_config_entries(int, uuid, text[], text[], text[], text[], text[]);

-- Returns false, and does nothing, if the catalogue is no longer at the revision that the caller read.
CREATE OR REPLACE FUNCTION put_config_entries(
  p_revision int, p_user uuid, p_kinds text[], p_names text[], p_bodies text[], p_actions text[], p_details text[],
  p_versions int[]
) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  IF lock_catalogue() <> p_revision THEN RETURN false; END IF;
  PERFORM audit(action, p_user, kind || '/' || name, NULL, detail::json)
  FROM unnest(p_kinds, p_names, p_actions, p_details) AS given (kind, name, action, detail)
  WHERE action IS NOT NULL;
  INSERT INTO config_entries (kind, name, body, revision, written_at)
  SELECT kind, name, body, p_revision + 1, now() FROM unnest(p_kinds, p_names, p_bodies) AS given (kind, name, body)
  ON CONFLICT (kind, name) DO UPDATE SET body = excluded.body, revision = excluded.revision, written_at = now();
  INSERT INTO profile_versions (name, version, body, user_id)
  SELECT name, version, body, p_user FROM unnest(p_names, p_versions, p_bodies) AS given (name, version, body)
  WHERE version IS NOT NULL
  ON CONFLICT DO NOTHING;
  PERFORM follow_sharing_entry(p_user, kind, name, body = 'null')
  FROM unnest(p_kinds, p_names, p_bodies) AS given (kind, name, body) WHERE kind IN ('partners', 'offers');
  RETURN true;
END $$;
