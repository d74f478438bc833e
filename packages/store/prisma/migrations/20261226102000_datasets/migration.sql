CREATE TABLE "datasets" (
    "name" TEXT NOT NULL,
    "description" JSON NOT NULL,
    "teams" TEXT[],
    "origin" JSON NOT NULL,
    "published_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "datasets_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "dataset_tables" (
    "name" TEXT NOT NULL,
    "dataset_name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "profile" JSON NOT NULL,
    "blob_hash" TEXT NOT NULL,
    "size" INTEGER NOT NULL,

    CONSTRAINT "dataset_tables_pkey" PRIMARY KEY ("name")
);

CREATE INDEX "dataset_tables_dataset_name_idx" ON "dataset_tables"("dataset_name");

CREATE INDEX "dataset_tables_blob_hash_idx" ON "dataset_tables"("blob_hash");

ALTER TABLE "dataset_tables" ADD CONSTRAINT "dataset_tables_dataset_name_fkey" FOREIGN KEY ("dataset_name") REFERENCES "datasets"("name") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "dataset_tables" ADD CONSTRAINT "dataset_tables_blob_hash_fkey" FOREIGN KEY ("blob_hash") REFERENCES "blobs"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
