CREATE TABLE "reports" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "space" TEXT,
    "version" INTEGER NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "report_versions" (
    "report_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "heading" JSON NOT NULL,
    "definition" JSON NOT NULL,
    "data" JSON NOT NULL,
    "restored_from" INTEGER,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "report_versions_pkey" PRIMARY KEY ("report_id","version")
);

CREATE TABLE "report_blobs" (
    "report_id" UUID NOT NULL,
    "blob_hash" TEXT NOT NULL,

    CONSTRAINT "report_blobs_pkey" PRIMARY KEY ("report_id","blob_hash")
);

CREATE INDEX "reports_owner_id_idx" ON "reports"("owner_id");
CREATE INDEX "reports_space_idx" ON "reports"("space");
CREATE UNIQUE INDEX "report_versions_key_key" ON "report_versions"("key");
CREATE INDEX "report_blobs_blob_hash_idx" ON "report_blobs"("blob_hash");

ALTER TABLE "reports" ADD CONSTRAINT "reports_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "report_versions" ADD CONSTRAINT "report_versions_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "reports"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "report_blobs" ADD CONSTRAINT "report_blobs_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "reports"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "report_blobs" ADD CONSTRAINT "report_blobs_blob_hash_fkey" FOREIGN KEY ("blob_hash") REFERENCES "blobs"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
