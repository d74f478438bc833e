-- CreateTable
CREATE TABLE "profile_versions" (
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "user_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "profile_versions_pkey" PRIMARY KEY ("name","version")
);

INSERT INTO "profile_versions" ("name", "version", "body")
SELECT "name", 1, "body" FROM "config_entries" WHERE "kind" = 'profiles' AND "body" <> 'null';
