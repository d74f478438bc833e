-- Whoever changes or pauses a schedule thereby has its copy in Temporal written again.
CREATE OR REPLACE FUNCTION revise_schedule() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  NEW.revision := OLD.revision + 1;
  NEW.copy_at := now();
  NEW.updated_at := now();
  RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER revise_schedule BEFORE UPDATE OF agent, definition, enabled ON schedules
FOR EACH ROW
WHEN ((OLD.agent, OLD.definition::text, OLD.enabled) <> (NEW.agent, NEW.definition::text, NEW.enabled))
EXECUTE FUNCTION revise_schedule();

-- Returns false if the owner has their most already. An id that exists counts as made.
CREATE OR REPLACE FUNCTION create_schedule(
  p_id uuid, p_owner uuid, p_agent text, p_definition json, p_enabled boolean, p_due timestamptz,
  p_most int, p_detail json
) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('schedules'), hashtext(p_owner::text));
  IF EXISTS (SELECT FROM schedules WHERE id = p_id) THEN RETURN true; END IF;
  IF (SELECT count(*) FROM schedules WHERE owner_id = p_owner) >= p_most THEN RETURN false; END IF;

  INSERT INTO schedules (id, owner_id, agent, definition, enabled, due_at)
  VALUES (p_id, p_owner, p_agent, p_definition, p_enabled, p_due);
  PERFORM audit('schedule.created', p_owner, p_id::text, NULL, p_detail);
  RETURN true;
END $$;

-- Takes up the time that is due. Of all who were woken for it, one gets true, and holds the row.
CREATE OR REPLACE FUNCTION advance_schedule(p_id uuid, p_due timestamptz, p_next timestamptz)
RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  UPDATE schedules SET due_at = p_next WHERE id = p_id AND enabled AND due_at = p_due;
  RETURN FOUND;
END $$;
