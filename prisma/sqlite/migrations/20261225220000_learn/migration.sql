-- CreateTable
CREATE TABLE "Answer" (
    "playerId" TEXT NOT NULL,
    "technique" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "right" BOOLEAN NOT NULL,
    "answeredAt" DATETIME NOT NULL,

    PRIMARY KEY ("playerId", "technique", "seed"),
    CONSTRAINT "Answer_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
