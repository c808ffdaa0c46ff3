import { type ComponentType, type ReactNode, useEffect } from "react";
import { Observable } from "@/lib/basics/observable";
import { useObservable } from "./hooks";

const RETRY_MS = 3000;

export type Lazy<Props> = ((props: Props) => ReactNode) & { readonly preload: () => void };

function Missing(): ReactNode {
  return (
    <div className="notice row apart" role="status">
      <p>
        This part of the page didn’t load. You may be offline, or the site has been updated. Your
        moves are safe.
      </p>
      {navigator.onLine && <button onClick={() => location.reload()}>Reload</button>}
    </div>
  );
}

/** A component whose script loads when it is first shown. If that fails, the rest of the page stays. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): Lazy<Props> {
  const state = new Observable<{ Loaded?: ComponentType<Props>; hasFailed?: true }>({});
  const NOT_LOADED = state.get();
  function preload(): void {
    if (state.get().Loaded) return;
    load().then(
      (Loaded) => state.set({ Loaded }),
      () => state.set({ hasFailed: true }),
    );
  }
  function Part(props: Props): ReactNode {
    const { Loaded, hasFailed } = useObservable(state, NOT_LOADED);
    useEffect(() => {
      preload();
      const timer = Loaded ? undefined : setInterval(preload, RETRY_MS);
      return () => clearInterval(timer);
    }, [Loaded]);
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? <Missing /> : placeholder;
  }
  return Object.assign(Part, { preload });
}
