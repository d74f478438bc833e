-- AlterTable
ALTER TABLE "calls" ADD COLUMN     "repeats_id" UUID,
ADD COLUMN     "target" TEXT;

-- AlterTable
ALTER TABLE "turns" ADD COLUMN     "plan" JSON;

-- CreateTable
CREATE TABLE "queued_calls" (
    "target" TEXT NOT NULL,
    "job_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "lease_until" TIMESTAMPTZ(6) NOT NULL,

    CONSTRAINT "queued_calls_pkey" PRIMARY KEY ("target","job_id","key")
);

-- CreateIndex
CREATE INDEX "calls_holding_slots" ON "calls"("target") WHERE (status = 'started'::call_status);
