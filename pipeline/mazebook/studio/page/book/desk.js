import { createContext, useContext, useEffect } from "../vendor/htm-preact.js";
import { isWithin } from "./paths.js";

/**
 * What every part of the editor can reach.
 * @typedef {object} Desk
 * @property {import("./open-book.js").OpenBook} book
 * @property {State} state
 * @property {Value} data the config, with the edits that are not saved yet
 * @property {Forms} forms
 * @property {Folder} folder
 * @property {(file: File) => Promise<Added | null>} addFile copies it into the book's folder
 * @property {() => void} rereadFolder
 * @property {(message: string) => void} say
 * @property {Pick<Problem, "path" | "line"> | null} sought the setting that was last asked for, until it is found
 * @property {(setting: Pick<Problem, "path" | "line"> | null) => void} seek
 * @property {(leaf: Leaf) => void} turnTo
 */
export const DeskContext = createContext(/** @type {Desk} */ ({}));

export const useDesk = () => useContext(DeskContext);

/** Acts when a setting at one of these paths, or within it, is asked for. @param {Path[]} paths @param {() => void} act */
export function useWhenSought(paths, act) {
  const { sought } = useDesk();
  useEffect(() => void (sought && paths.some((path) => isWithin(sought.path, path)) && act()), [sought]);
}

/** @param {Path[]} paths */
export function useIsAtFault(paths) {
  return useDesk().state.problems.some((problem) => paths.some((path) => isWithin(problem.path, path)));
}
