CREATE OR REPLACE FUNCTION index_again() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  NEW.indexed := false;
  RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER index_again BEFORE UPDATE OF title ON threads
FOR EACH ROW WHEN (OLD.indexed AND OLD.title <> NEW.title) EXECUTE FUNCTION index_again();

CREATE OR REPLACE TRIGGER index_again BEFORE UPDATE OF transcript ON turns
FOR EACH ROW WHEN (OLD.indexed) EXECUTE FUNCTION index_again();

-- `p_kind` says whether `p_ids` are threads or turns, and `p_versions` has the `xmin` at which each was read.
-- The other arrays are the columns of their passages. A turn's thread is held against its deletion.
CREATE OR REPLACE FUNCTION index_sources(
  p_kind text, p_ids uuid[], p_versions text[],
  p_sources uuid[], p_positions int[], p_parts text[], p_texts json[], p_words tsvector[]
) RETURNS int
LANGUAGE plpgsql AS $$
DECLARE
  v_sources uuid[];
  v_threads uuid[];
BEGIN
  IF p_kind = 'threads' THEN
    v_sources := ARRAY(
      SELECT id FROM threads WHERE id = ANY (p_ids) AND xmin::text = p_versions[array_position(p_ids, id)]
      FOR NO KEY UPDATE SKIP LOCKED
    );
    v_threads := v_sources;
    UPDATE threads SET indexed = true WHERE id = ANY (v_sources);
  ELSE
    SELECT array_agg(id), array_agg(thread_id) INTO v_sources, v_threads FROM (
      SELECT u.id, u.thread_id FROM turns u JOIN threads t ON t.id = u.thread_id
      WHERE u.id = ANY (p_ids) AND u.xmin::text = p_versions[array_position(p_ids, u.id)]
      FOR KEY SHARE OF t SKIP LOCKED FOR NO KEY UPDATE OF u SKIP LOCKED
    ) held;
    UPDATE turns SET indexed = true WHERE id = ANY (v_sources);
  END IF;

  DELETE FROM passages WHERE source_id = ANY (v_sources);
  INSERT INTO passages (source_id, position, thread_id, part, text, words)
  SELECT source_id, p.position, held.thread_id, p.part, p.text, p.words
  FROM unnest(p_sources, p_positions, p_parts, p_texts, p_words) AS p (source_id, position, part, text, words)
  JOIN unnest(v_sources, v_threads) AS held (source_id, thread_id) USING (source_id);
  RETURN coalesce(cardinality(v_sources), 0);
END $$;

-- The threads that have the first of the terms which is in at most `p_most` passages. Null if none is that rare.
CREATE OR REPLACE FUNCTION threads_with_rare_term(p_terms tsquery[], p_most int) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_term tsquery;
  v_threads uuid[];
BEGIN
  FOREACH v_term IN ARRAY p_terms LOOP
    v_threads := ARRAY(SELECT thread_id FROM passages WHERE words @@ v_term LIMIT p_most + 1);
    IF cardinality(v_threads) <= p_most THEN RETURN v_threads; END IF;
  END LOOP;
  RETURN NULL;
END $$;

-- The threads that have every term, or else at most `p_few` among which all those are.
CREATE OR REPLACE FUNCTION threads_where_terms_meet(p_terms tsquery[], p_few int) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_term tsquery;
  v_threads uuid[] := ARRAY(SELECT DISTINCT thread_id FROM passages WHERE words @@ p_terms[1]);
BEGIN
  FOREACH v_term IN ARRAY p_terms[2:] LOOP
    EXIT WHEN cardinality(v_threads) <= p_few;
    v_threads := ARRAY(SELECT unnest(v_threads) INTERSECT SELECT thread_id FROM passages WHERE words @@ v_term);
  END LOOP;
  RETURN v_threads;
END $$;

-- It calls the function behind `@@`, or the planner might read a word's whole index for each thread.
CREATE OR REPLACE FUNCTION has_terms(p_thread uuid, p_terms tsquery[]) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
  v_term tsquery;
BEGIN
  FOREACH v_term IN ARRAY p_terms LOOP
    IF NOT EXISTS (SELECT FROM passages WHERE thread_id = p_thread AND ts_match_vq(words, v_term)) THEN
      RETURN false;
    END IF;
  END LOOP;
  RETURN true;
END $$;
