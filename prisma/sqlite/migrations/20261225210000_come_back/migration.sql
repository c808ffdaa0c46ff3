-- AlterTable
ALTER TABLE "Player" ADD COLUMN "mergedInto" TEXT;

-- AlterTable
ALTER TABLE "Token" ADD COLUMN "label" TEXT;
ALTER TABLE "Token" ADD COLUMN "seenAt" DATETIME;

-- AlterTable
ALTER TABLE "Club" ADD COLUMN "ownerId" TEXT;
ALTER TABLE "Club" ADD COLUMN "raceKey" TEXT;
ALTER TABLE "Club" ADD COLUMN "raceAt" DATETIME;

-- CreateTable
CREATE TABLE "Recovery" (
    "hash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("hash"),
    CONSTRAINT "Recovery_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entrant" (
    "playerId" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "closesAt" REAL NOT NULL,

    PRIMARY KEY ("playerId"),
    CONSTRAINT "Entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Recovery_playerId_key" ON "Recovery"("playerId");

-- CreateIndex
CREATE INDEX "Player_mergedInto_idx" ON "Player"("mergedInto");
