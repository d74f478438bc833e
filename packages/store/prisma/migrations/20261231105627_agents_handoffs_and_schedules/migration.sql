-- CreateEnum
CREATE TYPE "hop_state" AS ENUM ('queued', 'delivered', 'answered', 'failed', 'expired', 'stopped', 'closed');

-- CreateEnum
CREATE TYPE "follow_up_state" AS ENUM ('pending', 'stopping', 'admitted', 'dropped');

-- CreateEnum
CREATE TYPE "thread_kind" AS ENUM ('chat', 'direct', 'run');

-- CreateEnum
CREATE TYPE "delivery_status" AS ENUM ('pending', 'delivered', 'failed');

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "payer_id" UUID;

-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "kind" "thread_kind" NOT NULL DEFAULT 'chat',
ADD COLUMN     "unread" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "turns" ADD COLUMN     "origin" JSON;

-- CreateTable
CREATE TABLE "personal_agents" (
    "id" TEXT NOT NULL,
    "maker_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "definition" JSON,
    "version" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "personal_agents_pkey" PRIMARY KEY ("id")
);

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
    "answer" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deadline" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "hops_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "follow_ups" (
    "asking_job_id" UUID NOT NULL,
    "state" "follow_up_state" NOT NULL DEFAULT 'pending',
    "turn_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "follow_ups_pkey" PRIMARY KEY ("asking_job_id")
);

-- CreateTable
CREATE TABLE "schedule_runs" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "schedule_id" UUID NOT NULL,
    "trigger" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "thread_id" UUID,
    "job_id" UUID,
    "status" TEXT,
    "reason" JSON,
    "refused_tools" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "excerpt" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "schedule_runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "inbox_notes" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "user_id" UUID NOT NULL,
    "run_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "unread" BOOLEAN NOT NULL DEFAULT true,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "inbox_notes_pkey" PRIMARY KEY ("id")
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
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "copy_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "secret" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_deliveries" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "webhook_id" UUID NOT NULL,
    "event" TEXT NOT NULL,
    "subject_id" UUID,
    "status" "delivery_status" NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "due_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "personal_agents_maker_id_idx" ON "personal_agents"("maker_id");

-- CreateIndex
CREATE INDEX "personal_agents_shared_idx" ON "personal_agents"("shared");

-- CreateIndex
CREATE UNIQUE INDEX "hops_turn_id_key" ON "hops"("turn_id");

-- CreateIndex
CREATE INDEX "hops_queued" ON "hops"("to_agent", "position") WHERE (state = 'queued'::hop_state);

-- CreateIndex
CREATE UNIQUE INDEX "hops_asking_job_id_digest_key" ON "hops"("asking_job_id", "digest");

-- CreateIndex
CREATE INDEX "follow_ups_owed" ON "follow_ups"("created_at") WHERE (state < 'admitted'::follow_up_state);

-- CreateIndex
CREATE UNIQUE INDEX "schedule_runs_thread_id_key" ON "schedule_runs"("thread_id");

-- CreateIndex
CREATE INDEX "schedule_runs_schedule_id_position_idx" ON "schedule_runs"("schedule_id", "position");

-- CreateIndex
CREATE UNIQUE INDEX "schedule_runs_schedule_id_trigger_key_key" ON "schedule_runs"("schedule_id", "trigger", "key");

-- CreateIndex
CREATE UNIQUE INDEX "schedule_runs_one_going" ON "schedule_runs"("schedule_id") WHERE (ended_at IS NULL);

-- CreateIndex
CREATE INDEX "inbox_notes_user_id_position_idx" ON "inbox_notes"("user_id", "position");

-- CreateIndex
CREATE INDEX "inbox_notes_unread" ON "inbox_notes"("user_id", "position") WHERE (unread);

-- CreateIndex
CREATE UNIQUE INDEX "inbox_notes_run_id_kind_key" ON "inbox_notes"("run_id", "kind");

-- CreateIndex
CREATE INDEX "schedules_owner_id_created_at_id_idx" ON "schedules"("owner_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "schedules_copy_at_idx" ON "schedules"("copy_at");

-- CreateIndex
CREATE INDEX "webhooks_owner_id_idx" ON "webhooks"("owner_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_webhook_id_position_idx" ON "webhook_deliveries"("webhook_id", "position");

-- CreateIndex
CREATE INDEX "webhook_deliveries_pending" ON "webhook_deliveries"("due_at") WHERE (status = 'pending'::delivery_status);

-- CreateIndex
CREATE INDEX "jobs_in_chains" ON "jobs"("payer_id") WHERE (payer_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "threads_one_direct" ON "threads"("owner_id", "agent") WHERE ((kind = 'direct'::thread_kind) AND (NOT retired));

-- AddForeignKey
ALTER TABLE "personal_agents" ADD CONSTRAINT "personal_agents_maker_id_fkey" FOREIGN KEY ("maker_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "schedule_runs" ADD CONSTRAINT "schedule_runs_schedule_id_fkey" FOREIGN KEY ("schedule_id") REFERENCES "schedules"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "schedule_runs" ADD CONSTRAINT "schedule_runs_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inbox_notes" ADD CONSTRAINT "inbox_notes_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "schedule_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
