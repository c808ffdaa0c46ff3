-- AlterTable
ALTER TABLE "Club" ADD COLUMN "createdAt" DATETIME;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN "roundOpen" BOOLEAN NOT NULL DEFAULT false;

-- The oldest joining that is left is the best that is known.
UPDATE "Club" SET "createdAt" = (SELECT min("joinedAt") FROM "Membership" WHERE "clubId" = "Club"."id");
