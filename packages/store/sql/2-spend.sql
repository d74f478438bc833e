-- Every counter changes with its rows, so the two cannot differ.
CREATE OR REPLACE FUNCTION count_spend() RETURNS trigger
LANGUAGE plpgsql AS $$
DECLARE
  v_usd numeric := NEW.usd - OLD.usd;
  v_tokens bigint := NEW.tokens - OLD.tokens;
  v_job jobs;
BEGIN
  UPDATE jobs
  SET spent_usd = spent_usd + v_usd,
      spent_tokens = spent_tokens + v_tokens,
      estimated_usd = estimated_usd + CASE WHEN NEW.estimated THEN v_usd ELSE 0 END,
      estimated = estimated OR NEW.estimated,
      unpriced = unpriced OR NEW.unpriced
  WHERE id = NEW.job_id RETURNING * INTO v_job;

  -- A call counts on the day that reserved it, whenever it ends.
  INSERT INTO spend_days AS d (day, user_id, agent, teams_key, teams, usd, tokens)
  VALUES ((NEW.started_at AT TIME ZONE 'UTC')::date, v_job.user_id, v_job.agent,
          encode(sha256(convert_to(NEW.teams::text, 'UTF8')), 'hex'), NEW.teams, v_usd, v_tokens)
  ON CONFLICT (day, user_id, agent, teams_key) DO UPDATE SET usd = d.usd + v_usd, tokens = d.tokens + v_tokens;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER count_spend AFTER UPDATE OF usd, tokens ON calls
FOR EACH ROW WHEN (NEW.usd <> OLD.usd OR NEW.tokens <> OLD.tokens)
EXECUTE FUNCTION count_spend();

CREATE OR REPLACE FUNCTION copy_spend_cap() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM spend_caps WHERE name = NEW.name;
  IF json_typeof(NEW.body::json) = 'object' THEN
    INSERT INTO spend_caps (name, user_id, team, agent, per, usd, tokens)
    SELECT NEW.name, c.* FROM json_to_record(NEW.body::json)
      AS c ("user" text, team text, agent text, per text, usd numeric, tokens bigint);
  END IF;
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER copy_spend_cap AFTER INSERT OR UPDATE OF body ON config_entries
FOR EACH ROW WHEN (NEW.kind = 'spendCaps') EXECUTE FUNCTION copy_spend_cap();

-- What an agent counts as under a cap's `*`. People make personal agents at will, so those count as
-- one, removed ones included.
CREATE OR REPLACE FUNCTION agent_pool(p_agent text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN coalesce((SELECT '@personal' FROM personal_agents WHERE id = p_agent), p_agent);
END $$;

-- The caps on a call, with each `*` replaced by whom it stands for.
CREATE OR REPLACE FUNCTION caps_on(p_user uuid, p_teams text[], p_agent text) RETURNS SETOF spend_caps
LANGUAGE sql STABLE AS $$
  SELECT c.name, CASE WHEN c.user_id IS NOT NULL THEN p_user::text END, t.team,
         CASE c.agent WHEN '*' THEN agent_pool(p_agent) ELSE c.agent END, c.per, c.usd, c.tokens
  FROM spend_caps c LEFT JOIN (SELECT DISTINCT unnest(p_teams)) AS t (team) ON c.team IN ('*', t.team)
  WHERE coalesce(c.user_id, '*') IN ('*', p_user::text)
    AND (coalesce(c.agent, '*') IN ('*', p_agent) OR c.agent = agent_pool(p_agent))
    AND (c.team IS NULL OR t.team IS NOT NULL)
$$;

-- Spend and reservations are read in one snapshot, so a call that is settling counts exactly once.
CREATE OR REPLACE FUNCTION cap_standings(p_user uuid, p_teams text[], p_agent text)
RETURNS TABLE (
  name text, user_id text, team text, agent text, per text, resets_at timestamptz,
  limit_usd numeric, limit_tokens bigint, spent_usd numeric, spent_tokens bigint,
  reserved_usd numeric, reserved_tokens bigint
)
LANGUAGE sql STABLE AS $$
  SELECT cap.name, cap.user_id, cap.team, cap.agent, cap.per,
         (began + ('1 ' || cap.per)::interval) AT TIME ZONE 'UTC',
         cap.usd, cap.tokens, spent.usd, spent.tokens, reserved.usd, reserved.tokens
  FROM caps_on(p_user, p_teams, p_agent) cap,
  LATERAL date_trunc(cap.per, now() AT TIME ZONE 'UTC') AS began,
  LATERAL (
    SELECT coalesce(sum(d.usd), 0) AS usd, coalesce(sum(d.tokens), 0)::bigint AS tokens
    -- Two branches, so that each has its index.
    FROM (
      SELECT * FROM spend_days s WHERE cap.user_id IS NULL
      UNION ALL
      SELECT * FROM spend_days s WHERE cap.user_id IS NOT NULL AND s.user_id = p_user
    ) d
    WHERE d.day >= began::date
      AND (d.agent = coalesce(cap.agent, d.agent)
           OR (cap.agent = '@personal' AND d.agent IN (SELECT id FROM personal_agents)))
      AND (cap.team IS NULL OR cap.team = ANY (d.teams))
  ) spent,
  LATERAL (
    SELECT coalesce(sum(c.reserved_usd), 0) AS usd, coalesce(sum(c.reserved_tokens), 0)::bigint AS tokens
    FROM calls c JOIN jobs j ON j.id = c.job_id
    WHERE c.kind = 'model' AND c.status = 'started' AND c.started_at >= began AT TIME ZONE 'UTC'
      AND (cap.user_id IS NULL OR j.user_id = p_user)
      AND (j.agent = coalesce(cap.agent, j.agent)
           OR (cap.agent = '@personal' AND j.agent IN (SELECT id FROM personal_agents)))
      AND (cap.team IS NULL OR cap.team = ANY (c.teams))
  ) reserved
$$;

-- Puts the claims under one cap in a line. Settling needs no place in it: it only frees room.
CREATE OR REPLACE FUNCTION lock_caps(p_user uuid, p_teams text[], p_agent text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('spend_caps'), id) FROM (
    SELECT hashtext((name, user_id, team, agent)::text) AS id FROM caps_on(p_user, p_teams, p_agent) ORDER BY id
  ) AS ordered;
END $$;

-- Puts the claims of one chain of handoffs in a line. It comes after the job's lock, and before the caps'.
CREATE OR REPLACE FUNCTION lock_chain(j jobs) RETURNS void
LANGUAGE sql AS $$
  SELECT pg_advisory_xact_lock(hashtext('chains'), hashtext(coalesce(j.payer_id, j.id)::text))
$$;

DROP FUNCTION IF EXISTS limits_on(jobs, text[], boolean);

-- Each limit on a job's next call. `cap` is null for a budget: the job's own, or that of its chain's
-- first turn, which counts the whole chain. For such a budget, `chain` says which of the two the job is.
CREATE FUNCTION limits_on(j jobs, p_teams text[], p_unpriced boolean)
RETURNS TABLE (cap json, chain text, unit text, amount numeric, spent numeric, reserved numeric)
LANGUAGE sql STABLE AS $$
  WITH standings AS (
    SELECT NULL::json AS cap,
           CASE WHEN b.id <> j.id THEN 'later' WHEN others.ids IS NOT NULL THEN 'first' END AS chain,
           b.limit_usd,
           CASE WHEN p_unpriced OR NOT b.limits_unpriced_only THEN b.limit_tokens END AS limit_tokens,
           b.spent_usd + others.spent_usd AS spent_usd, used.*
    FROM jobs b,
    LATERAL (
      SELECT array_agg(id) AS ids, coalesce(sum(spent_usd), 0) AS spent_usd FROM jobs WHERE payer_id = b.id
    ) others,
    LATERAL (
      SELECT coalesce(sum(tokens) FILTER (WHERE counts), 0) AS spent_tokens,
             coalesce(sum(reserved_usd) FILTER (WHERE status = 'started'), 0) AS reserved_usd,
             coalesce(sum(reserved_tokens) FILTER (WHERE status = 'started' AND counts), 0) AS reserved_tokens
      FROM calls c, LATERAL (SELECT c.unpriced OR NOT b.limits_unpriced_only AS counts) AS token_limit
      WHERE job_id = ANY (others.ids || b.id) AND kind = 'model'
    ) used
    WHERE b.id IN (j.id, j.payer_id)
    UNION ALL
    SELECT json_build_object(
             'name', name, 'per', per,
             'resetsAt', to_char(resets_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
           ),
           NULL, limit_usd, limit_tokens, spent_usd, spent_tokens, reserved_usd, reserved_tokens
    FROM cap_standings(j.user_id, p_teams, j.agent)
  )
  SELECT s.cap, s.chain, l.* FROM standings s, LATERAL (VALUES
    ('usd', s.limit_usd, s.spent_usd, s.reserved_usd),
    ('tokens', s.limit_tokens, s.spent_tokens, s.reserved_tokens)
  ) AS l (unit, amount, spent, reserved)
  WHERE l.amount IS NOT NULL
$$;
