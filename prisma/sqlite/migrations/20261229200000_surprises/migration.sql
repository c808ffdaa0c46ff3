-- CreateTable
CREATE TABLE "Surprise" (
    "roomId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "givens" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,

    PRIMARY KEY ("roomId", "round"),
    CONSTRAINT "Surprise_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Surprise_seed_idx" ON "Surprise"("seed");

-- CreateIndex
CREATE INDEX "Surprise_startedAt_idx" ON "Surprise"("startedAt");
