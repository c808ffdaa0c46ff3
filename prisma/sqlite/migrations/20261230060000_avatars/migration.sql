-- AlterTable
ALTER TABLE "Player" ADD COLUMN "avatar" TEXT NOT NULL DEFAULT '🦊';

-- An id's last character is random, and an alias goes by its player's.
UPDATE "Player" SET "avatar" = substr(
  '🦡🐰🐫🐥🦀🐬🐲🦆🦅🦊🐸🦒🐹🦛🐱🐨🦁🦙🐭🐙🦦🦉🐼🦜🐧🐶🦈🦥🐌🐯🐢🦓',
  max(1, instr('23456789abcdefghijkmnpqrstuvwxyz', substr(coalesce("mergedInto", "id"), -1))),
  1
);
