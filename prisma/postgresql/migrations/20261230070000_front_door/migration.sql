-- AlterTable
ALTER TABLE "Club" ADD COLUMN "gridKey" TEXT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "putAway" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Visit" ADD COLUMN "seenSeq" INTEGER;
ALTER TABLE "Visit" ADD COLUMN "seenAt" TIMESTAMP(3);

-- DropIndex
DROP INDEX "Visit_playerId_idx";

-- CreateIndex
CREATE INDEX "Visit_playerId_seenAt_idx" ON "Visit"("playerId", "seenAt");

-- CreateIndex
CREATE INDEX "Challenge_playerId_createdAt_idx" ON "Challenge"("playerId", "createdAt");

-- Shared grids that are unfinished count as seen up to now, and as last visited when their game began.
UPDATE "Visit"
SET "seenAt" = "Game"."startedAt",
  "seenSeq" = (SELECT max("seq") FROM "Event" WHERE "Event"."roomId" = "Visit"."roomId")
FROM "Game"
WHERE "Game"."roomId" = "Visit"."roomId" AND "Game"."playerId" = "Visit"."playerId"
  AND "Game"."mode" = 'coop' AND NOT "Game"."over";
