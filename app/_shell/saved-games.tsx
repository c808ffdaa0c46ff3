import type { ReactNode } from "react";
import { lastKnownPlayer } from "@/lib/client/identity";
import { savedRooms } from "@/lib/client/saved-games";
import { spares } from "@/lib/client/spare-puzzles";
import { parseKey, pathOf } from "@/lib/links/key";
import { sentences, t } from "@/lib/words/words";
import { modeName } from "../_text/mode-names";
import { levelInSentence } from "../_ui/levels";
import { Name } from "../_ui/name";

export function SavedGames(): ReactNode {
  const player = lastKnownPlayer();
  const keys = (player ? savedRooms(player.id) : [])
    .map((room) => parseKey(room))
    .flatMap((key) => (key.ok ? [key.value] : []))
    .filter((key) => pathOf(key) !== location.pathname);
  const fresh = [...new Set(spares().map(({ difficulty }) => difficulty))];
  if (keys.length + fresh.length === 0) return null;
  return (
    <>
      <p>
        {sentences(
          fresh.length === 0 && t("There are no new puzzles left here."),
          t("These games are on this device:"),
        )}
      </p>
      {fresh.map((difficulty) => (
        <a key={difficulty} className="button" href={`/solo/${difficulty}`}>
          {t("A new {difficulty} puzzle", { difficulty: levelInSentence(difficulty) })}
        </a>
      ))}
      {keys.map((key) => (
        <a key={pathOf(key)} className="button" href={pathOf(key)}>
          <b style={{ flex: "none" }}>
            {modeName(key.mode)}, {levelInSentence(key.difficulty)}
          </b>
          {key.difficulty !== "custom" && <Name name={key.name} />}
        </a>
      ))}
    </>
  );
}
