import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Banner } from "../_ui/banner";
import { Link } from "./link";

export function ErrorPage({
  title,
  children,
  action,
}: {
  title: string;
  children: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<Compass />} title={title} />
      <p role="alert">{children}</p>
      <div className="tiles">
        {action}
        <Link href="/" className={action ? "button" : "button primary"}>
          {t("Find a game")}
        </Link>
      </div>
    </main>
  );
}
