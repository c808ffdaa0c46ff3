-- CreateTable
CREATE TABLE "Pack" (
    "roomId" TEXT NOT NULL,
    "firstSeq" INTEGER NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "firstRound" INTEGER NOT NULL,
    "lastRound" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "Pack_pkey" PRIMARY KEY ("roomId","lastSeq")
);

-- AddForeignKey
ALTER TABLE "Pack" ADD CONSTRAINT "Pack_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A seq stays taken once its row has been packed. This runs after the insert, which may have waited for the packing.
CREATE FUNCTION "refuse_packed_seq"() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF EXISTS (SELECT 1 FROM "Pack" WHERE "roomId" = NEW."roomId" AND "lastSeq" >= NEW."seq") THEN
        RAISE unique_violation USING MESSAGE = 'That seq is in a pack.';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER "Event_not_packed" AFTER INSERT ON "Event" FOR EACH ROW EXECUTE FUNCTION "refuse_packed_seq"();
