-- An agent of the configuration has its name as its id. For '@personal', see agent_pool.
CREATE OR REPLACE FUNCTION agent_name(p_id text) RETURNS text
LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  IF p_id = '@personal' THEN RETURN 'personal agents'; END IF;
  RETURN coalesce((SELECT name FROM personal_agents WHERE id = p_id), p_id);
END $$;

-- Stores the version after p_version, which is 0 for a new agent, and puts that on record.
-- A null definition removes the agent.
CREATE OR REPLACE FUNCTION put_personal_agent(
  p_id text, p_maker uuid, p_version int, p_name text, p_shared boolean, p_definition json, p_most int,
  p_user uuid, p_action text, p_detail json
) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  v_others text[];
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('personal_agents/' || p_maker));
  IF p_version <> coalesce((SELECT version FROM personal_agents WHERE id = p_id), 0) THEN RETURN 'stale'; END IF;
  v_others := ARRAY(
    SELECT lower(name) FROM personal_agents WHERE maker_id = p_maker AND id <> p_id AND definition IS NOT NULL
  );
  IF p_definition IS NOT NULL AND lower(p_name) = ANY (v_others) THEN RETURN 'name_taken'; END IF;
  IF p_version = 0 AND cardinality(v_others) >= p_most THEN RETURN 'too_many'; END IF;

  PERFORM audit(p_action, p_user, p_name, NULL, p_detail);
  INSERT INTO personal_agents AS a (id, maker_id, name, shared, definition)
  VALUES (p_id, p_maker, p_name, p_shared, p_definition)
  ON CONFLICT (id) DO UPDATE
  SET name = p_name, shared = p_shared, definition = p_definition, version = a.version + 1, updated_at = now();
  RETURN 'stored';
END $$;
