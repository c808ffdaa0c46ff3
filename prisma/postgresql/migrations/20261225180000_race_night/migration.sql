-- AlterTable
ALTER TABLE "Game" ADD COLUMN "share" DOUBLE PRECISION NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "RoomCode" (
    "code" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "usedAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RoomCode_pkey" PRIMARY KEY ("code")
);

-- CreateIndex
CREATE UNIQUE INDEX "RoomCode_roomId_key" ON "RoomCode"("roomId");
