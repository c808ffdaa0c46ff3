/** Each language by its own name. Portuguese is Brazil's, and Chinese is simplified. */
export const LANGUAGE_NAMES = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ja: "日本語",
  zh: "简体中文",
  ar: "العربية",
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** English, made longer and put in brackets, to show text that is cut off or not in the catalogue. */
export const MADE_UP = "en-XA";
export type PageLanguage = Language | typeof MADE_UP;

/** It holds the language that was chosen in the menu. */
export const LANGUAGE_COOKIE = "language";

const LOCALES: Partial<Record<PageLanguage, string>> = {
  // No comma before a list's last item, and the day before the month.
  en: "en-GB",
  [MADE_UP]: "en-GB",
  pt: "pt-BR",
  zh: "zh-Hans",
  // The same digits as on the board.
  ar: "ar-u-nu-latn",
};

/** What `Intl` and `<html lang>` are told. */
export const localeOf = (language: PageLanguage): string => LOCALES[language] ?? language;
export const directionOf = (language: PageLanguage): "ltr" | "rtl" =>
  language === "ar" ? "rtl" : "ltr";
