-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "imported_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "shares" (
    "id" UUID NOT NULL,
    "thread_id" UUID NOT NULL,
    "turn_id" UUID NOT NULL,
    "surface_entries" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "shares_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "shares_turn_id_key" ON "shares"("turn_id");

-- CreateIndex
CREATE INDEX "shares_thread_id_idx" ON "shares"("thread_id");

-- AddForeignKey
ALTER TABLE "shares" ADD CONSTRAINT "shares_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shares" ADD CONSTRAINT "shares_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;
