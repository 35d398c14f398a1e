import { create } from "zustand";

interface Status {
  /** How much of the download has come, from 0 to 1. */
  progress: number;
  /** Why Python can't be started, or that the bot worker has failed. */
  failure?: "download" | "unfit" | "bots";
  storage: "fine" | "blocked" | "full";
  /** The browser has promised not to clear the games. */
  lasting: boolean;
  worksOffline: boolean;
  updateWaits: boolean;
}

/** What the site has to tell its reader about itself. */
export const useStatus = create<Status>(() => ({
  progress: 0,
  storage: "fine",
  lasting: false,
  worksOffline: false,
  updateWaits: false,
}));
