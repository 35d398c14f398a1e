import { useEffect, useState } from "react";
import { useSettings } from "../../state/settings";
import { lessonsAfter } from "./lessons";
import { Tour } from "./Tour";
import { TwoTurns } from "./TwoTurns";
import "./TutorialScreen.css";

interface Progress {
  /** Counts the lessons on the table, and then the tour's topics. */
  index: number;
  actions: string[];
}

const START: Progress = { index: 0, actions: [] };

/** Progress is kept in the browser's history entry: a reload or Back resumes, and a new visit starts afresh. */
export function TutorialScreen() {
  const [progress, setProgress] = useState(() => (history.state as { tutorial?: Progress } | null)?.tutorial ?? START);
  useEffect(() => history.replaceState({ ...history.state, tutorial: progress }, ""), [progress]);
  useEffect(() => void useSettings.setState({ welcomed: true }), []);

  const { index, actions } = progress;
  const lessons = lessonsAfter(actions);
  const lesson = lessons[index];
  return lesson ? (
    <TwoTurns
      lesson={lesson}
      actions={actions}
      done={(index + 1) / lessons.length}
      onMove={(by, played) => setProgress({ index: index + by, actions: played })}
    />
  ) : (
    <Tour
      index={index - lessons.length}
      onGo={(topic) => setProgress({ index: lessons.length + topic, actions })}
      onRestart={() => setProgress(START)}
    />
  );
}
