import type { ExerciseFeedback, Feedback } from "../formats/feedback.ts";
import { type ExerciseWords, wordFeedback } from "./sentences.ts";

function rewordExercise(exercise: ExerciseFeedback, words: ExerciseWords = {}): ExerciseFeedback {
  const { said, title, ticks, notes } = exercise;
  return {
    ...exercise,
    title: (words.title && wordFeedback(said?.title, words)) || title,
    ticks: ticks?.map((text, index) => wordFeedback(said?.ticks[index], words) ?? text),
    notes: notes.map((text, index) => wordFeedback(said?.notes[index], words) ?? text),
  };
}

/** Feedback in the reader's locale. What the teacher wrote stays as it is, and so does what cannot be said again. */
export async function reword(
  feedback: Feedback,
  wordsOf: (exercise: ExerciseFeedback) => Promise<ExerciseWords | undefined>,
): Promise<Feedback> {
  return {
    ...feedback,
    lessons: wordFeedback(feedback.said?.lessons) ?? feedback.lessons,
    exercises: await Promise.all(
      feedback.exercises.map(async (each) => rewordExercise(each, await wordsOf(each))),
    ),
  };
}
