import { ask } from "../server.js";
import { useEffect, useState } from "../vendor/htm-preact.js";

/**
 * Asks again when the question or any of the versions changes. The last answer stays until the next has come, and
 * `isFresh` says whether it answers this question. A question with a body is posted.
 * @param {string | {route: string, body: object} | null} question @param {unknown[]} versions
 * @returns {{answer?: Value, error?: string, isFresh?: boolean, arrival?: object}}
 */
export function useAnswer(question, ...versions) {
  const [outcome, setOutcome] = useState(/** @type {{answer?: Value, error?: string, asked?: string}} */ ({}));
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (!question) return;
    let isWanted = true;
    (typeof question === "string" ? ask("GET", question) : ask("POST", question.route, question.body)).then(
      (answer) => isWanted && setOutcome({ answer, asked }),
      (error) => isWanted && setOutcome((last) => ({ ...last, error: error.message })),
    );
    return () => {
      isWanted = false;
    };
  }, [asked, ...versions]);
  return question ? { ...outcome, isFresh: outcome.asked === asked, arrival: outcome } : {};
}
