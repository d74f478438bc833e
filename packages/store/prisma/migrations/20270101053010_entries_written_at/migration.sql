-- AlterTable
ALTER TABLE "config_entries" ADD COLUMN     "written_at" TIMESTAMPTZ(6);
