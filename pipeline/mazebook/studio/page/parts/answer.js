import { ask } from "../server.js";
import { useEffect, useState } from "../vendor/htm-preact.js";

/**
 * Asks again when the route or the version changes. The last answer stays until the next has come.
 * @param {string | null} route @param {unknown} [version]
 * @returns {{answer?: Value, error?: string, route?: string}}
 */
export function useAnswer(route, version) {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    if (!route) return;
    let isWanted = true;
    ask("GET", route).then(
      (answer) => isWanted && setOutcome({ answer, route }),
      (error) => isWanted && setOutcome((last) => ({ ...last, error: error.message })),
    );
    return () => {
      isWanted = false;
    };
  }, [route, version]);
  return route ? outcome : {};
}
