-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Token" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    CONSTRAINT "Token_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Transfer" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Transfer_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Room" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "key" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "snapshot" TEXT
);

-- CreateTable
CREATE TABLE "Event" (
    "roomId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "command" TEXT,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("roomId", "seq"),
    CONSTRAINT "Event_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Receipt" (
    "roomId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "client" TEXT NOT NULL,
    "n" REAL NOT NULL,
    "refusal" TEXT,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("roomId", "playerId", "client", "n"),
    CONSTRAINT "Receipt_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Visit" (
    "roomId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,

    PRIMARY KEY ("roomId", "seq"),
    CONSTRAINT "Visit_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Visit_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Game" (
    "roomId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "seed" TEXT,
    "startedAt" DATETIME NOT NULL,
    "over" BOOLEAN NOT NULL DEFAULT false,
    "timeMs" REAL,
    "helped" BOOLEAN NOT NULL DEFAULT false,
    "flagged" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("roomId", "round", "playerId"),
    CONSTRAINT "Game_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Game_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Result" (
    "playerId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "timeMs" REAL NOT NULL,
    "status" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "date", "difficulty"),
    CONSTRAINT "Result_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "timeMs" REAL NOT NULL,
    "recording" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Challenge_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Membership" (
    "clubId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" DATETIME NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("clubId", "playerId"),
    CONSTRAINT "Membership_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Token_playerId_idx" ON "Token"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Transfer_playerId_key" ON "Transfer"("playerId");

-- CreateIndex
CREATE INDEX "Room_key_idx" ON "Room"("key");

-- CreateIndex
CREATE INDEX "Visit_playerId_idx" ON "Visit"("playerId");

-- CreateIndex
CREATE INDEX "Game_playerId_startedAt_idx" ON "Game"("playerId", "startedAt");

-- CreateIndex
CREATE INDEX "Result_date_difficulty_status_timeMs_playerId_idx" ON "Result"("date", "difficulty", "status", "timeMs", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Challenge_playerId_source_key" ON "Challenge"("playerId", "source");

-- CreateIndex
CREATE INDEX "Membership_playerId_idx" ON "Membership"("playerId");
