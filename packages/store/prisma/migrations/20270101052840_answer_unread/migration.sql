-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "answer_unread" BOOLEAN NOT NULL DEFAULT false;
