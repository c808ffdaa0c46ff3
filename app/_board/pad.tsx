import { memo, type MouseEvent, type ReactNode } from "react";
import { only } from "@/lib/sudoku/digit-set";
import type { Digit, Grid } from "@/lib/sudoku/grid";
import { symbolOf, type Symbols } from "@/lib/sudoku/pictures";
import type { Rules } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { say, t } from "@/lib/words/words";
import { COLOUR_NAMES, colourBackground } from "./colours";
import type { Pen } from "./keys";
import styles from "./pad.module.css";

interface PadProps {
  readonly rules?: Rules;
  readonly symbols?: Symbols;
  /** With a grid, each key says how many of its digit remain. */
  readonly grid?: Grid;
  readonly pen?: Pen;
  /** The digit that is picked, when digits come first. */
  readonly armed?: Digit;
  readonly disabled?: boolean;
  /** Buttons above the digits. Each names its gesture in `value`, as the digits do. */
  readonly children?: ReactNode;
  readonly onPress: (value: string) => void;
}

const Key = memo(function Key({
  digit,
  symbol,
  left,
  isArmed,
  isColour,
}: {
  digit: Digit;
  symbol: string | Digit;
  left?: number;
  isArmed: boolean;
  isColour: boolean;
}): ReactNode {
  return (
    <button
      value={digit}
      aria-label={isColour ? `${digit}, ${say(COLOUR_NAMES[digit - 1])}` : String(symbol)}
      style={isColour ? colourBackground(only(digit)) : undefined}
      aria-description={left === undefined ? undefined : t("{left} left", { left })}
      aria-pressed={isArmed}
      data-left={left}
    >
      {symbol}
    </button>
  );
});

export function Pad({
  rules,
  symbols,
  grid,
  pen,
  armed,
  disabled,
  children,
  onPress,
}: PadProps): ReactNode {
  const { digits, size } = shapeFor(rules);
  function click({ target }: MouseEvent): void {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.value) onPress(button.value);
  }
  return (
    // A press leaves the focus on the board, so that keys and pad can be mixed.
    <fieldset
      className={styles.pad}
      aria-label={t("Number pad")}
      data-repeats
      disabled={disabled}
      onClick={click}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className={styles.tools}>{children}</div>
      <div className={styles.digits} dir="ltr" data-pen={pen} data-size={size} translate="no">
        {digits.map((digit) => (
          <Key
            key={digit}
            digit={digit}
            symbol={symbolOf(digit, symbols)}
            isArmed={digit === armed}
            isColour={pen === "colour"}
            left={
              grid && pen !== "colour"
                ? Math.max(0, size - grid.filter((each) => each === digit).length)
                : undefined
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

export function Tool({
  value,
  name,
  pressed,
  children,
}: {
  value: string;
  name: string;
  pressed?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <button value={value} aria-pressed={pressed}>
      {children}
      {name}
    </button>
  );
}
