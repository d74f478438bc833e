-- AlterTable
ALTER TABLE "interrupts" ADD COLUMN     "detached" BOOLEAN NOT NULL DEFAULT false;
