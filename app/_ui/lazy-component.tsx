import { type ComponentType, type ReactNode, useEffect } from "react";
import { Observable } from "@/lib/basics/observable";
import { retryLater } from "@/lib/basics/retry";
import { t } from "@/lib/words/words";
import { useObservable } from "./hooks";

export type Lazy<Props> = ((props: Props) => ReactNode) & { readonly preload: () => void };

function Missing(): ReactNode {
  return (
    <div className="notice row apart" role="status">
      <p>
        {t(
          "This part of the page didn’t load. You may be offline, or the site has been updated. Your moves are safe.",
        )}
      </p>
      {navigator.onLine && <button onClick={() => location.reload()}>{t("Reload")}</button>}
    </div>
  );
}

/** A component whose script loads when it is first shown. If that fails, the rest of the page stays. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): Lazy<Props> {
  const state = new Observable<{ Loaded?: ComponentType<Props>; failures: number }>({
    failures: 0,
  });
  const NOT_LOADED = state.get();
  function preload(): void {
    if (state.get().Loaded) return;
    load().then(
      (Loaded) => state.set({ Loaded, failures: 0 }),
      () => state.set({ ...state.get(), failures: state.get().failures + 1 }),
    );
  }
  function Part(props: Props): ReactNode {
    const { Loaded, failures } = useObservable(state, NOT_LOADED);
    useEffect(preload, []);
    useEffect(() => (failures > 0 ? retryLater(preload, failures) : undefined), [failures]);
    if (Loaded) return <Loaded {...props} />;
    return failures > 0 ? <Missing /> : placeholder;
  }
  return Object.assign(Part, { preload });
}
