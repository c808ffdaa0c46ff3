-- AlterTable
ALTER TABLE "Game" ADD COLUMN "share" REAL NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "RoomCode" (
    "code" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "usedAt" REAL NOT NULL,

    PRIMARY KEY ("code")
);

-- CreateIndex
CREATE UNIQUE INDEX "RoomCode_roomId_key" ON "RoomCode"("roomId");
