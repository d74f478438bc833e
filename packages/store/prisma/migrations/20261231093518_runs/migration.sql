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

-- AddForeignKey
ALTER TABLE "schedule_runs" ADD CONSTRAINT "schedule_runs_schedule_id_fkey" FOREIGN KEY ("schedule_id") REFERENCES "schedules"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "schedule_runs" ADD CONSTRAINT "schedule_runs_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "inbox_notes" ADD CONSTRAINT "inbox_notes_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "schedule_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
