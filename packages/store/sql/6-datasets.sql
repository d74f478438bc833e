-- Makes a dataset, or replaces its tables. A description or teams that are NULL stay as they are.
-- Returns the name of a table that another dataset has, in which case nothing happens.
CREATE OR REPLACE FUNCTION publish_dataset(
  p_user uuid, p_name text, p_description json, p_teams text[], p_origin json,
  p_tables text[], p_profiles text[], p_hashes text[], p_sizes int[]
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_taken text;
  v_teams text[];
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('datasets'));
  SELECT name INTO v_taken FROM dataset_tables WHERE name = ANY (p_tables) AND dataset_name <> p_name;
  IF FOUND THEN RETURN v_taken; END IF;

  INSERT INTO datasets AS d (name, description, teams, origin)
  VALUES (p_name, coalesce(p_description, '""'), coalesce(p_teams, '{}'), p_origin)
  ON CONFLICT (name) DO UPDATE
  SET description = coalesce(p_description, d.description), teams = coalesce(p_teams, d.teams),
      origin = p_origin, published_at = now()
  RETURNING teams INTO v_teams;
  DELETE FROM dataset_tables WHERE dataset_name = p_name;
  INSERT INTO dataset_tables (name, dataset_name, position, profile, blob_hash, size)
  SELECT t.name, p_name, t.position, t.profile::json, t.hash, t.size
  FROM unnest(p_tables, p_profiles, p_hashes, p_sizes) WITH ORDINALITY t(name, profile, hash, size, position);
  PERFORM audit('dataset.published', p_user, p_name, NULL, json_build_object('tables', p_tables, 'teams', v_teams));
  RETURN NULL;
END $$;
