-- CreateEnum
CREATE TYPE "rating" AS ENUM ('up', 'down');

-- AlterEnum
ALTER TYPE "job_kind" ADD VALUE 'background';

-- AlterTable
ALTER TABLE "config_entries" ADD COLUMN     "written_at" TIMESTAMPTZ(6);

-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "answer_unread" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "archived" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "folder_id" UUID,
ADD COLUMN     "head" INTEGER,
ADD COLUMN     "imported_at" TIMESTAMPTZ(3),
ADD COLUMN     "indexed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "pinned" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "temporary" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "turns" ADD COLUMN     "follows" INTEGER,
ADD COLUMN     "indexed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "personal_instructions" JSON,
ADD COLUMN     "replaces_id" UUID;

-- CreateTable
CREATE TABLE "background_jobs" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "program" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "transient" BOOLEAN NOT NULL,
    "command" JSON,
    "outcome" JSON,

    CONSTRAINT "background_jobs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "preferences" (
    "user_id" UUID NOT NULL,
    "instructions" JSON,
    "starters" JSON NOT NULL,

    CONSTRAINT "preferences_pkey" PRIMARY KEY ("user_id")
);

-- CreateTable
CREATE TABLE "queued_messages" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "thread_id" UUID NOT NULL,
    "idempotency_key" TEXT NOT NULL,
    "turn" JSON NOT NULL,
    "scopes" JSON,
    "permissions" TEXT[],
    "held_because" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "queued_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "feedback" (
    "turn_id" UUID NOT NULL,
    "rating" "rating" NOT NULL,
    "comment" JSON NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "feedback_pkey" PRIMARY KEY ("turn_id")
);

-- CreateTable
CREATE TABLE "memory_snapshots" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "user_id" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "consolidation_id" UUID,
    "pass" TEXT,
    "restored_id" UUID,
    "version_ids" UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "memory_snapshots_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "consolidation_passes" (
    "job_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "user_id" UUID NOT NULL,
    "facts_before" INTEGER NOT NULL,
    "facts_after" INTEGER NOT NULL,
    "snapshot_before" UUID,
    "snapshot_after" UUID,
    "problem" JSON,

    CONSTRAINT "consolidation_passes_pkey" PRIMARY KEY ("job_id","name")
);

-- CreateTable
CREATE TABLE "memory_proposals" (
    "position" BIGSERIAL NOT NULL,
    "job_id" UUID NOT NULL,
    "pass_name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "proposer" TEXT NOT NULL,
    "refusal" TEXT,
    "fact_ids" UUID[],
    "version_ids" UUID[],
    "block" TEXT,
    "category" TEXT,
    "made_id" UUID,
    "wording" JSON,

    CONSTRAINT "memory_proposals_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "memories" (
    "user_id" UUID NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "consolidation" JSONB NOT NULL DEFAULT '{}',
    "nightly_due_at" TIMESTAMPTZ(3),
    "settled_revision" INTEGER,

    CONSTRAINT "memories_pkey" PRIMARY KEY ("user_id")
);

-- CreateTable
CREATE TABLE "facts" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "user_id" UUID NOT NULL,
    "version_id" UUID NOT NULL,
    "turn_id" UUID,
    "made_from" UUID[] DEFAULT ARRAY[]::UUID[],
    "mentions" INTEGER NOT NULL DEFAULT 1,
    "stated_at" TIMESTAMPTZ(3) NOT NULL,
    "last_stated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "facts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "fact_versions" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "fact_id" UUID NOT NULL,
    "text" JSON NOT NULL,
    "block" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "replaced_by" UUID,
    "cause" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "fact_versions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "encodings" (
    "turn_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "started" BOOLEAN NOT NULL DEFAULT false,
    "problem" JSON,
    "ending" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "encodings_pkey" PRIMARY KEY ("turn_id")
);

-- CreateTable
CREATE TABLE "fact_suggestions" (
    "position" BIGSERIAL NOT NULL,
    "turn_id" UUID NOT NULL,
    "outcome" TEXT NOT NULL,
    "fact_id" UUID,
    "wording" JSON,

    CONSTRAINT "fact_suggestions_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "recall_questions" (
    "job_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "user_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "version_id" UUID NOT NULL,
    "outcome" TEXT NOT NULL,
    "rule" TEXT,
    "wording" JSON,

    CONSTRAINT "recall_questions_pkey" PRIMARY KEY ("job_id","position")
);

-- CreateTable
CREATE TABLE "shares" (
    "id" UUID NOT NULL,
    "thread_id" UUID NOT NULL,
    "turn_id" UUID NOT NULL,
    "surface_entries" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "shares_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "surface_entries" (
    "turn_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "call_key" TEXT,
    "entry" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "surface_entries_pkey" PRIMARY KEY ("turn_id","position")
);

-- CreateTable
CREATE TABLE "folders" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "folders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "passages" (
    "source_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "thread_id" UUID NOT NULL,
    "part" TEXT NOT NULL,
    "text" JSON NOT NULL,
    "words" tsvector NOT NULL,

    CONSTRAINT "passages_pkey" PRIMARY KEY ("source_id","position")
);

-- CreateTable
CREATE TABLE "changes" (
    "id" BIGSERIAL NOT NULL,
    "xid" xid8 NOT NULL,
    "user_id" UUID NOT NULL,
    "subject" TEXT NOT NULL,
    "thread_id" UUID,
    "agent" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "changes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "background_jobs_with_content" ON "background_jobs"("id") WHERE (command IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "background_jobs_user_id_program_key_key" ON "background_jobs"("user_id", "program", "key");

-- CreateIndex
CREATE UNIQUE INDEX "queued_messages_thread_id_idempotency_key_key" ON "queued_messages"("thread_id", "idempotency_key");

-- CreateIndex
CREATE INDEX "feedback_updated_at_turn_id_idx" ON "feedback"("updated_at", "turn_id");

-- CreateIndex
CREATE INDEX "memory_snapshots_user_id_position_idx" ON "memory_snapshots"("user_id", "position");

-- CreateIndex
CREATE INDEX "consolidation_passes_user_id_idx" ON "consolidation_passes"("user_id");

-- CreateIndex
CREATE INDEX "memory_proposals_job_id_position_idx" ON "memory_proposals"("job_id", "position");

-- CreateIndex
CREATE INDEX "memory_proposals_fact_ids_idx" ON "memory_proposals" USING GIN ("fact_ids");

-- CreateIndex
CREATE INDEX "memories_nightly_due_at_idx" ON "memories"("nightly_due_at");

-- CreateIndex
CREATE INDEX "facts_user_id_position_idx" ON "facts"("user_id", "position");

-- CreateIndex
CREATE INDEX "fact_versions_fact_id_position_idx" ON "fact_versions"("fact_id", "position");

-- CreateIndex
CREATE INDEX "encodings_user_id_position_idx" ON "encodings"("user_id", "position");

-- CreateIndex
CREATE INDEX "encodings_waiting" ON "encodings"("position") WHERE ((NOT started) AND (ending IS NULL));

-- CreateIndex
CREATE INDEX "fact_suggestions_turn_id_idx" ON "fact_suggestions"("turn_id");

-- CreateIndex
CREATE INDEX "fact_suggestions_fact_id_idx" ON "fact_suggestions"("fact_id");

-- CreateIndex
CREATE INDEX "recall_questions_user_id_idx" ON "recall_questions"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "shares_turn_id_key" ON "shares"("turn_id");

-- CreateIndex
CREATE INDEX "shares_thread_id_idx" ON "shares"("thread_id");

-- CreateIndex
CREATE UNIQUE INDEX "folders_owner_id_name_key" ON "folders"("owner_id", "name");

-- CreateIndex
CREATE INDEX "passages_thread_id_idx" ON "passages"("thread_id");

-- CreateIndex
CREATE INDEX "passages_words_idx" ON "passages" USING GIN ("words");

-- CreateIndex
CREATE INDEX "changes_xid_idx" ON "changes"("xid");

-- CreateIndex
CREATE INDEX "threads_pinned" ON "threads"("owner_id") WHERE (pinned);

-- CreateIndex
CREATE INDEX "threads_in_folders" ON "threads"("folder_id", "updated_at", "id") WHERE (folder_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "threads_temporary" ON "threads"("updated_at", "id") WHERE (temporary);

-- CreateIndex
CREATE INDEX "threads_to_index" ON "threads"("owner_id", "id") WHERE (NOT indexed);

-- CreateIndex
CREATE INDEX "turns_forks" ON "turns"("thread_id", "follows") WHERE (follows IS NOT NULL);

-- CreateIndex
CREATE INDEX "turns_to_index" ON "turns"("thread_id") WHERE (NOT indexed);

-- AddForeignKey
ALTER TABLE "background_jobs" ADD CONSTRAINT "background_jobs_id_fkey" FOREIGN KEY ("id") REFERENCES "jobs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "preferences" ADD CONSTRAINT "preferences_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "queued_messages" ADD CONSTRAINT "queued_messages_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "feedback" ADD CONSTRAINT "feedback_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory_proposals" ADD CONSTRAINT "memory_proposals_job_id_pass_name_fkey" FOREIGN KEY ("job_id", "pass_name") REFERENCES "consolidation_passes"("job_id", "name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "threads" ADD CONSTRAINT "threads_folder_id_fkey" FOREIGN KEY ("folder_id") REFERENCES "folders"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "facts" ADD CONSTRAINT "facts_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "memories"("user_id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "fact_versions" ADD CONSTRAINT "fact_versions_fact_id_fkey" FOREIGN KEY ("fact_id") REFERENCES "facts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "encodings" ADD CONSTRAINT "encodings_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "fact_suggestions" ADD CONSTRAINT "fact_suggestions_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "encodings"("turn_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "fact_suggestions" ADD CONSTRAINT "fact_suggestions_fact_id_fkey" FOREIGN KEY ("fact_id") REFERENCES "facts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shares" ADD CONSTRAINT "shares_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shares" ADD CONSTRAINT "shares_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "surface_entries" ADD CONSTRAINT "surface_entries_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "folders" ADD CONSTRAINT "folders_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passages" ADD CONSTRAINT "passages_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE CASCADE ON UPDATE CASCADE;
