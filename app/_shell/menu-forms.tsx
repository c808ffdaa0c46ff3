import type { ReactNode } from "react";
import { NameForm } from "./name-form";
import { SettingsForm } from "./settings-form";

export const MenuForms = (): ReactNode => (
  <>
    <NameForm />
    <SettingsForm />
  </>
);
