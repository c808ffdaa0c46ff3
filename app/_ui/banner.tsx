import type { ReactNode } from "react";
import styles from "./ui.module.css";

interface Props {
  readonly icon: ReactNode;
  readonly eyebrow?: ReactNode;
  readonly title: ReactNode;
  /** A line under the title. */
  readonly children?: ReactNode;
}

/** The heading of a page that has no board. */
export const Banner = ({ icon, eyebrow, title, children }: Props): ReactNode => (
  <div className={`stage screen-only ${styles.banner}`}>
    <div>
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1>{title}</h1>
      {children}
    </div>
    {icon}
  </div>
);
