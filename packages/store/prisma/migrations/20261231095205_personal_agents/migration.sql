-- CreateTable
CREATE TABLE "personal_agents" (
    "id" TEXT NOT NULL,
    "maker_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "definition" JSON,
    "version" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "personal_agents_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "personal_agents_maker_id_idx" ON "personal_agents"("maker_id");

-- CreateIndex
CREATE INDEX "personal_agents_shared_idx" ON "personal_agents"("shared");

-- AddForeignKey
ALTER TABLE "personal_agents" ADD CONSTRAINT "personal_agents_maker_id_fkey" FOREIGN KEY ("maker_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
