-- CreateEnum
CREATE TYPE "hop_state" AS ENUM ('queued', 'delivered', 'answered', 'failed', 'expired', 'stopped', 'closed');

-- CreateEnum
CREATE TYPE "thread_kind" AS ENUM ('chat', 'direct', 'run');

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "payer_id" UUID;

-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "kind" "thread_kind" NOT NULL DEFAULT 'chat',
ADD COLUMN     "unread" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "turns" ADD COLUMN     "origin" JSON;

-- CreateTable
CREATE TABLE "hops" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "asking_job_id" UUID NOT NULL,
    "call_key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "to_agent" TEXT NOT NULL,
    "ask" JSON NOT NULL,
    "state" "hop_state" NOT NULL DEFAULT 'queued',
    "turn_id" UUID,
    "reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deadline" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "hops_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "schedules" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "agent" TEXT NOT NULL,
    "definition" JSON NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "paused_by" TEXT,
    "failures_in_a_row" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "hops_turn_id_key" ON "hops"("turn_id");

-- CreateIndex
CREATE UNIQUE INDEX "hops_asking_job_id_digest_key" ON "hops"("asking_job_id", "digest");

-- CreateIndex
CREATE INDEX "schedules_owner_id_created_at_id_idx" ON "schedules"("owner_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "jobs_in_chains" ON "jobs"("payer_id") WHERE (payer_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "threads_one_direct" ON "threads"("owner_id", "agent") WHERE ((kind = 'direct'::thread_kind) AND (NOT retired));
