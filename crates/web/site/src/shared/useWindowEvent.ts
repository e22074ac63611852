import { useLayoutEffect } from "preact/hooks";

/** Listens while the component is shown, always with its latest handler. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  on: (event: WindowEventMap[Type]) => void,
) {
  useLayoutEffect(() => {
    addEventListener(type, on);
    return () => removeEventListener(type, on);
  });
}
