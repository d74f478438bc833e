-- AlterTable
ALTER TABLE "schedules" ADD COLUMN     "copy_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "due_at" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- CreateIndex
CREATE INDEX "schedules_copy_at_idx" ON "schedules"("copy_at");
