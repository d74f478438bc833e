ALTER TABLE "blobs" ADD COLUMN "complete" BOOLEAN NOT NULL DEFAULT true;

CREATE TABLE "workspace_files" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "thread_id" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "blob_hash" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "origin" TEXT NOT NULL,
    "executable" BOOLEAN NOT NULL DEFAULT false,
    "reading" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "replaced_at" TIMESTAMPTZ(3),

    CONSTRAINT "workspace_files_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "file_parts" (
    "file_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "blob_hash" TEXT NOT NULL,
    "size" INTEGER NOT NULL,

    CONSTRAINT "file_parts_pkey" PRIMARY KEY ("file_id","position")
);

CREATE INDEX "workspace_files_thread_id_position_idx" ON "workspace_files"("thread_id", "position");
CREATE INDEX "workspace_files_blob_hash_idx" ON "workspace_files"("blob_hash");
CREATE UNIQUE INDEX "workspace_files_one_per_path" ON "workspace_files"("thread_id", "path") WHERE (replaced_at IS NULL);
CREATE INDEX "file_parts_blob_hash_idx" ON "file_parts"("blob_hash");

ALTER TABLE "workspace_files" ADD CONSTRAINT "workspace_files_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "threads"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "workspace_files" ADD CONSTRAINT "workspace_files_blob_hash_fkey" FOREIGN KEY ("blob_hash") REFERENCES "blobs"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "file_parts" ADD CONSTRAINT "file_parts_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "workspace_files"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "file_parts" ADD CONSTRAINT "file_parts_blob_hash_fkey" FOREIGN KEY ("blob_hash") REFERENCES "blobs"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
