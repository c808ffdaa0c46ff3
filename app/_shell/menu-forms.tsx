import type { ReactNode } from "react";
import { LanguageMenu } from "./language-menu";
import { NameForm } from "./name-form";
import { SettingsForm } from "./settings-form";

export const MenuForms = (): ReactNode => (
  <>
    <LanguageMenu />
    <NameForm />
    <SettingsForm />
  </>
);
