"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { randomSeed } from "@/lib/links/random-names";
import { parseSeedBox } from "@/lib/links/seed-box";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { plainRulesOf } from "@/lib/sudoku/rules";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { useUrlState } from "../_client/url-state";
import { useQuery } from "../_client/use-api";
import { Banner } from "../_ui/banner";
import { DifficultyPicker } from "../_ui/difficulty-picker";
import { Choice, Toggle } from "../_ui/fields";
import { TextForm } from "../_ui/text-form";
import { PicturesToggle } from "../_widgets/pictures-toggle";
import styles from "./print.module.css";
import { type Fault, fetchPrintables } from "./printables";
import { type PerPage, Sheets } from "./sheets";

const FAULTS: Readonly<Record<Fault, Phrase>> = {
  none: phrase(
    "This grid has no solution, so it prints with no answer or code. Check it for a typo.",
  ),
  many: phrase(
    "This grid has more than one solution, so it prints with no answer or code. A digit may be missing.",
  ),
  "daily-open": phrase(
    "This daily puzzle is still being played, so it prints with no answer or code.",
  ),
};

const PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6" };
const PAGES = { 1: "1", 2: "2", 3: "3", 5: "5" };
const PAPERS = { A4: "A4", letter: phrase("paper|Letter") };

export function PrintForm(): ReactNode {
  const url = useUrlState();
  const seed = url.get("seed") ?? "";
  const chosen = url.pick("difficulty", DIFFICULTIES, "medium");
  // A seed may name its own difficulty, as in easy/mine.
  const key = parseSeedBox(seed, "solo", chosen);
  const { difficulty, name } =
    key.ok && key.value.difficulty !== "custom"
      ? { ...key.value, difficulty: key.value.difficulty }
      : { difficulty: chosen, name: seed };
  const perPage = url.pick<PerPage>("per", PER_PAGE, "1");
  const pages = url.pick<string>("pages", PAGES, "1");
  const paper = url.pick("paper", PAPERS, "A4");
  const solutions = url.get("solutions") !== null;
  const isBrought = key.ok && key.value.difficulty === "custom";
  const count = isBrought ? 1 : Number(perPage) * Number(pages);
  // A link with no layout prints one puzzle, which stays first when more are added.
  const isLaidOut = url.get("per") !== null || url.get("pages") !== null;
  const keepsOwn = !isLaidOut || url.get("own") !== null;
  const own = keepsOwn && !isBrought ? "yes" : null;
  const order = { seed, difficulty, count, keepsOwn, solutions };
  const { data: puzzles, error } = useQuery(["fixed", "print", order], () =>
    fetchPrintables(order),
  );
  const fault = puzzles?.at(0)?.fault;
  const copies = isBrought ? Number(perPage) : 1;

  function generate(text: string): void {
    const typed = text.trim() || randomSeed();
    const isOwn = typed === seed ? keepsOwn : perPage === "1" && pages === "1";
    url.set({ seed: typed, difficulty, own: isOwn ? "yes" : null }, { isNewPage: true });
  }

  return (
    <main className={styles.shop}>
      <style>{`@page { size: ${paper}; margin: 12mm; }`}</style>
      <div className="stack screen-only">
        <Banner icon={<Printer />} title={t("Print puzzles")} />
        <TextForm
          key={seed}
          label={t("Seed")}
          button={t("Generate")}
          initial={seed}
          placeholder={t("Any words, or nothing for a new one")}
          onSubmit={generate}
        />
        {!isBrought && (
          <DifficultyPicker
            value={difficulty}
            onPick={(picked) => url.set({ difficulty: picked, seed: name })}
          />
        )}
        {puzzles && <PicturesToggle rules={plainRulesOf(puzzles[0].givens)} />}
        <Choice
          label={isBrought ? t("Copies on the page") : t("Puzzles a page")}
          options={PER_PAGE}
          value={perPage}
          onChange={(per) => url.set({ per, own })}
        />
        <div className={styles.pair}>
          {!isBrought && (
            <Choice<string>
              label={t("Pages")}
              options={PAGES}
              value={pages}
              onChange={(picked) => url.set({ pages: picked, own })}
            />
          )}
          <Choice
            label={t("Paper")}
            options={PAPERS}
            value={paper}
            onChange={(picked) => url.set({ paper: picked })}
          />
        </div>
        {fault ? (
          <p className="notice" role="status">
            {say(FAULTS[fault])}
          </p>
        ) : (
          <Toggle
            label={t("Solutions, on their own page")}
            checked={solutions}
            onChange={(on) => url.set({ solutions: on ? "yes" : null })}
          />
        )}
        <button className="primary" disabled={!puzzles} onClick={() => print()}>
          <Printer /> {t("Print")}
        </button>
      </div>
      <div className={styles.preview}>
        {!puzzles && (
          <p className="notice" role="status">
            {error ?? t("Making the puzzles…")}
          </p>
        )}
        {puzzles && (
          <Sheets
            puzzles={Array.from({ length: copies }, () => puzzles).flat()}
            perPage={perPage}
          />
        )}
        {puzzles && solutions && !fault && <Sheets puzzles={puzzles} perPage="6" solved />}
      </div>
    </main>
  );
}
