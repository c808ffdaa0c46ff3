-- AlterTable
ALTER TABLE "Player" ADD COLUMN "renameNumber" INTEGER;
ALTER TABLE "Visit" ADD COLUMN "score" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Visit" ADD COLUMN "removed" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "repeat" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "puzzle" TEXT;
ALTER TABLE "Result" ADD COLUMN "helped" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Node" (
    "id" TEXT NOT NULL,
    "aliveAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Node_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClientNumber" (
    "roomId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "client" TEXT NOT NULL,
    "n" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ClientNumber_pkey" PRIMARY KEY ("roomId", "playerId", "client"),
    CONSTRAINT "ClientNumber_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Walkthrough" (
    "playerId" TEXT NOT NULL,
    "puzzle" TEXT NOT NULL,
    "shownAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Walkthrough_pkey" PRIMARY KEY ("playerId", "puzzle"),
    CONSTRAINT "Walkthrough_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Player_renameNumber_idx" ON "Player"("renameNumber");

-- A seed that its player had finished before sets no personal best. A daily's seed is only its date.
UPDATE "Game" SET "repeat" = true
WHERE ("roomId", "round", "playerId") IN (
    SELECT "roomId", "round", "playerId" FROM (
        SELECT "roomId", "round", "playerId",
            row_number() OVER (PARTITION BY "playerId", "difficulty", "seed" ORDER BY "startedAt") AS "nth"
        FROM "Game"
        WHERE "timeMs" IS NOT NULL AND "seed" IS NOT NULL AND "mode" <> 'daily'
    ) AS "solves"
    WHERE "nth" > 1
);

-- A result that was late or too fast didn't say whether it had help. Its game does.
UPDATE "Result" SET "helped" = true
WHERE ("playerId", "date", "difficulty") IN (
    SELECT "playerId", "seed", "difficulty" FROM "Game" WHERE "mode" = 'daily' AND "helped"
);
