-- CreateTable
CREATE TABLE "Pack" (
    "roomId" TEXT NOT NULL,
    "firstSeq" INTEGER NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "firstRound" INTEGER NOT NULL,
    "lastRound" INTEGER NOT NULL,
    "data" BLOB NOT NULL,

    PRIMARY KEY ("roomId", "lastSeq"),
    CONSTRAINT "Pack_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- A seq stays taken once its row has been packed.
CREATE TRIGGER "Event_not_packed" BEFORE INSERT ON "Event"
WHEN EXISTS (SELECT 1 FROM "Pack" WHERE "roomId" = NEW."roomId" AND "lastSeq" >= NEW."seq")
BEGIN
    SELECT RAISE(ABORT, 'That seq is in a pack.');
END;
