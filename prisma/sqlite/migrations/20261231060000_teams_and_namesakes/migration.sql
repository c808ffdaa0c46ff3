-- AlterTable
ALTER TABLE "Game" ADD COLUMN "team" INTEGER;

-- CreateIndex
CREATE INDEX "Player_name_idx" ON "Player"("name");
