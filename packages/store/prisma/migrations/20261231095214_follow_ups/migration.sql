-- CreateEnum
CREATE TYPE "follow_up_state" AS ENUM ('pending', 'stopping', 'admitted', 'dropped');

-- AlterTable
ALTER TABLE "hops" ADD COLUMN     "answer" JSON;

-- CreateTable
CREATE TABLE "follow_ups" (
    "asking_job_id" UUID NOT NULL,
    "state" "follow_up_state" NOT NULL DEFAULT 'pending',
    "turn_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "follow_ups_pkey" PRIMARY KEY ("asking_job_id")
);

-- CreateIndex
CREATE INDEX "follow_ups_owed" ON "follow_ups"("created_at") WHERE (state < 'admitted'::follow_up_state);

-- CreateIndex
CREATE INDEX "hops_queued" ON "hops"("to_agent", "position") WHERE (state = 'queued'::hop_state);
