-- AlterTable
ALTER TABLE "Player" ADD COLUMN "mergedInto" TEXT;

-- AlterTable
ALTER TABLE "Token" ADD COLUMN "label" TEXT;
ALTER TABLE "Token" ADD COLUMN "seenAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Club" ADD COLUMN "ownerId" TEXT;
ALTER TABLE "Club" ADD COLUMN "raceKey" TEXT;
ALTER TABLE "Club" ADD COLUMN "raceAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Recovery" (
    "hash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Recovery_pkey" PRIMARY KEY ("hash"),
    CONSTRAINT "Recovery_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entrant" (
    "playerId" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "closesAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("playerId"),
    CONSTRAINT "Entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Recovery_playerId_key" ON "Recovery"("playerId");

-- CreateIndex
CREATE INDEX "Player_mergedInto_idx" ON "Player"("mergedInto");
