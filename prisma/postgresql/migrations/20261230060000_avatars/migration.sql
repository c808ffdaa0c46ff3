-- AlterTable
ALTER TABLE "Player" ADD COLUMN "avatar" TEXT NOT NULL DEFAULT '🦊';

-- An id's last character is random, and an alias goes by its player's.
UPDATE "Player" SET "avatar" = substr(
  '🦡🐰🐫🐥🦀🐬🐲🦆🦅🦊🐸🦒🐹🦛🐱🐨🦁🦙🐭🐙🦦🦉🐼🦜🐧🐶🦈🦥🐌🐯🐢🦓',
  greatest(1, strpos('23456789abcdefghijkmnpqrstuvwxyz', right(coalesce("mergedInto", "id"), 1))),
  1
);
