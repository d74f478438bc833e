-- AlterEnum
ALTER TYPE "interrupt_kind" ADD VALUE 'budget';

-- AlterTable
ALTER TABLE "calls" ADD COLUMN     "answered_by" TEXT,
ADD COLUMN     "ceiling" INTEGER,
ADD COLUMN     "estimated_usage" JSONB,
ADD COLUMN     "parameters" JSON,
ADD COLUMN     "price" JSONB,
ADD COLUMN     "raw_usage" JSON,
ADD COLUMN     "reported_usage" JSONB,
ADD COLUMN     "stage" TEXT,
ADD COLUMN     "teams" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "economizing" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "estimated_usd" DECIMAL(24,12) NOT NULL DEFAULT 0,
ADD COLUMN     "limit_calls" INTEGER,
ADD COLUMN     "limit_tokens" BIGINT,
ADD COLUMN     "limit_usd" DECIMAL(24,12),
ADD COLUMN     "limits_unpriced_only" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "profile" TEXT,
ADD COLUMN     "reasoning" TEXT;

-- CreateTable
CREATE TABLE "spend_caps" (
    "name" TEXT NOT NULL,
    "user_id" TEXT,
    "team" TEXT,
    "agent" TEXT,
    "per" TEXT NOT NULL,
    "usd" DECIMAL(24,12),
    "tokens" BIGINT,

    CONSTRAINT "spend_caps_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "spend_days" (
    "day" DATE NOT NULL,
    "user_id" UUID NOT NULL,
    "agent" TEXT NOT NULL,
    "teams_key" TEXT NOT NULL,
    "teams" TEXT[],
    "usd" DECIMAL(24,12) NOT NULL,
    "tokens" BIGINT NOT NULL,

    CONSTRAINT "spend_days_pkey" PRIMARY KEY ("day","user_id","agent","teams_key")
);

-- CreateTable
CREATE TABLE "model_lessons" (
    "model" TEXT NOT NULL,
    "lessons" JSONB NOT NULL,
    "learnt_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "model_lessons_pkey" PRIMARY KEY ("model")
);

-- CreateIndex
CREATE INDEX "spend_days_user_id_day_idx" ON "spend_days"("user_id", "day");

-- CreateIndex
CREATE INDEX "calls_in_flight" ON "calls"("started_at") WHERE ((kind = 'model'::call_kind) AND (status = 'started'::call_status));

-- The new counters start from the rows that exist.
INSERT INTO "spend_days" ("day", "user_id", "agent", "teams_key", "teams", "usd", "tokens")
SELECT (c.started_at AT TIME ZONE 'UTC')::date, j.user_id, j.agent, encode(sha256('{}'), 'hex'), '{}',
       sum(c.usd), sum(c.tokens)
FROM calls c JOIN jobs j ON j.id = c.job_id WHERE c.usd > 0 OR c.tokens > 0 GROUP BY 1, 2, 3;

UPDATE "jobs" j SET "estimated_usd" = (
  SELECT coalesce(sum(c.usd), 0) FROM calls c WHERE c.job_id = j.id AND c.estimated
) WHERE j.estimated;
